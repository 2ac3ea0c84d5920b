/** @jsxImportSource preact */
import type { JSX } from 'preact';
import type { InputState } from '../../formula/evaluation.ts';
import { siteUrl } from '../client/root.ts';
import type { Inputs } from './inputs.ts';

interface Props {
  states: InputState[];
  inputs: Inputs;
  unopened?: string;
}

export function CharacterNote({ states, inputs: { character, sourceOf }, unopened }: Props): JSX.Element {
  const filled = states.flatMap(({ input, applies }) =>
    applies && sourceOf(input.name) === 'character' ? input.label : [],
  );
  return (
    <p class="character-note meta no-print">
      <a href={import.meta.env.SSR ? '/character/' : siteUrl('/character/')}>
        {character ?? 'Your character'}
      </a>
      {unopened
        ? ' couldn’t be read from this browser.'
        : filled.length > 0
          ? ` gave ${filled.join(', ')}.`
          : ' can fill this in for you.'}
    </p>
  );
}
