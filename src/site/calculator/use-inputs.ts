import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Calculator } from '../../formula/calculator.ts';
import type { Typed } from '../../formula/evaluation.ts';
import { activeCharacter, figureOf, nameOf, rosterFormat, type Roster } from '../character/roster.ts';
import { load, watchStorage, type Stored } from '../storage/load.ts';
import { readLink } from './link.ts';

export interface Inputs {
  /** What the player entered, else what the link gave, else the character's figure. */
  typed: Typed;
  /** Absent until the player does something, and new each time, even for the same roll again. */
  entered?: Typed;
  /** Names in the link that mean nothing here. */
  strays: string[];
  character?: string;
  /** Whether characters are saved that can't be opened. */
  unopened: boolean;
  /** Who gave a value that the player didn't enter. */
  sourceOf(name: string): 'link' | 'character' | undefined;
  enter(values: Typed): void;
  reset(): void;
}

const noLink: ReturnType<typeof readLink> = { given: {}, strays: [] };

export function useInputs(calculator: Calculator, root: RefObject<HTMLElement>, alone?: boolean): Inputs {
  const [entered, setEntered] = useState<Typed>();
  const [link, setLink] = useState(noLink);
  const [roster, setRoster] = useState<Stored<Roster>>();

  useLayoutEffect(() => {
    setEntered(enteredEarly(calculator, root.current as HTMLElement));
    if (alone) setLink(readLink(calculator, location.search));
    if (calculator.inputs.some(({ from }) => from)) watchStorage(() => setRoster(load(rosterFormat)));
  }, []);

  return useMemo(() => {
    const character = roster && activeCharacter(roster.data);
    const figures = calculator.inputs.flatMap(({ name, from }) => {
      const figure = character && from && figureOf(character, from).trim();
      return figure ? [[name, figure]] : [];
    });
    const typed: Typed = Object.assign(Object.create(null), Object.fromEntries(figures), link.given, entered);
    return {
      typed,
      entered,
      strays: link.strays,
      character: character && nameOf(character),
      unopened: Boolean(roster?.unopened),
      sourceOf(name) {
        if (!(name in typed) || Object.hasOwn(entered ?? {}, name)) return undefined;
        return Object.hasOwn(link.given, name) ? 'link' : 'character';
      },
      enter: (values) => setEntered((before) => ({ ...before, ...values })),
      reset() {
        setEntered({});
        setLink(noLink);
      },
    };
  }, [entered, link, roster]);
}

/** What was entered before this script arrived. */
function enteredEarly({ inputs }: Calculator, root: HTMLElement): Typed | undefined {
  const changed = [...root.querySelectorAll<HTMLInputElement>('input[name], select')].flatMap((control) => {
    const text = control.type === 'checkbox' ? String(control.checked) : control.value;
    return text === (inputs.find(({ name }) => name === control.name)?.default ?? '')
      ? []
      : [[control.name, text]];
  });
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}
