import type { Calculator } from '../../formula/calculator.ts';
import type { Typed } from '../../formula/evaluation.ts';
import { defaultText } from '../../formula/read-input.ts';
import { activeCharacter, figureOf, nameOf, type Roster } from '../character/roster.ts';

/** The places that a calculator's inputs come from, strongest first. */
export interface Sources {
  entered?: Typed;
  /** What the page's address gave. */
  linked?: Typed;
  roster?: Roster;
}

export interface Inputs {
  /** The text of each input and roll that has any, from the strongest source. */
  typed: Typed;
  /** The chosen character's name. */
  character?: string;
  /** Where a value came from, if the player didn't enter it. */
  sourceOf(name: string): 'link' | 'character' | undefined;
}

export function inputsOf({ inputs }: Calculator, { entered = {}, linked = {}, roster }: Sources): Inputs {
  const character = roster && activeCharacter(roster);
  const typed: Record<string, string> = Object.create(null);
  for (const { name, from } of inputs) {
    const figure = character && from && figureOf(character, from).trim();
    if (figure) typed[name] = figure;
  }
  return {
    typed: Object.assign(typed, linked, entered),
    character: character && nameOf(character),
    sourceOf(name) {
      if (!(name in typed) || Object.hasOwn(entered, name)) return undefined;
      return Object.hasOwn(linked, name) ? 'link' : 'character';
    },
  };
}

/** The controls that the player changed before the calculator's script arrived. */
export function enteredEarly({ inputs }: Calculator, root: Element): Typed {
  const entered: Record<string, string> = {};
  for (const { type, name, value, checked } of root.querySelectorAll<HTMLInputElement>('input, select')) {
    const text = type === 'checkbox' ? String(checked) : value;
    const input = inputs.find((each) => each.name === name);
    if (text !== (input ? defaultText(input) : '')) entered[name] = text;
  }
  return entered;
}
