/** @jsxImportSource preact */
import type { JSX } from 'preact';
import * as routes from '../../base/routes.ts';
import type { InputState } from '../../formula/evaluation.ts';
import { siteUrl } from '../client/root.ts';
import type { Inputs } from './inputs.ts';

interface Props {
  states: InputState[];
  inputs: Inputs;
  unreadable?: string;
}

export function CharacterNote({ states, inputs: { character, sourceOf }, unreadable }: Props): JSX.Element {
  const filled = states.flatMap(({ name, label, applies }) =>
    applies && sourceOf(name) === 'character' ? label : [],
  );
  return (
    <p class="character-note meta no-print">
      <a href={import.meta.env.SSR ? routes.character : siteUrl(routes.character)}>
        {character ?? 'Your character'}
      </a>
      {unreadable
        ? ' couldn’t be read from this browser.'
        : filled.length > 0
          ? ` gave ${filled.join(', ')}.`
          : ' can fill this in for you.'}
    </p>
  );
}
