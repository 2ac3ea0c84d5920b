/** @jsxImportSource preact */
import type { JSX } from 'preact';
import * as routes from '../../base/routes.ts';
import type { InputState } from '../../formula/evaluation.ts';
import { t } from '../../language/browser.ts';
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
  const name = (
    <a href={import.meta.env.SSR ? routes.character : siteUrl(routes.character)}>
      {character ?? t('Your character')}
    </a>
  );
  return (
    <p class="character-note meta no-print">
      {unreadable
        ? t.parts('{name} couldn’t be read from this browser.', { name })
        : filled.length > 0
          ? t.parts('{name} gave {figures}.', { name, figures: filled.join(', ') })
          : t.parts('{name} can fill this in for you.', { name })}
    </p>
  );
}
