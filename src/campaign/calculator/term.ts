import type { Fault } from '../../base/problems.ts';
import type { Option } from '../../formula/calculator.ts';
import { readKnownDice } from '../../formula/dice-notation.ts';
import type { Formula } from '../../formula/formula.ts';
import { readNumber } from '../../formula/read-number.ts';
import type { Translate } from '../../language/wording.ts';
import type { FormulaAnalyzer } from './analyzer.ts';
import { diceFormula, numberFormula } from './make-formula.ts';
import { CompileError } from './errors.ts';
import type { Syntax } from './syntax.ts';
import type { ColumnKind, Table } from './table.ts';

/** What a formula gives. Any of them may also turn out to be none. */
export type Kind =
  | ColumnKind
  | { is: 'none' }
  /** A test such as `5d10 >= 8`. `asDice` explains it to someone who meant another program's dice. */
  | { is: 'yes-no'; asDice: Fault }
  | { is: 'option'; options: Option[] }
  /** `places` lists the rows that it can be, when those aren't all. */
  | { is: 'row'; options: Option[]; table: Table; places?: number[] };

/** A compiled formula, with the kind of value that it gives. */
export interface Term {
  formula: Formula;
  kind: Kind;
}

/** What the code for an operator or function needs to compile its arguments. */
export interface Scope {
  t: Translate;
  analyzer: FormulaAnalyzer;
  /** With `like`, the name of one of its rows or options stands for that one. */
  compile(syntax: Syntax, like?: Kind): Term;
  withCounter(name: string): Scope;
  table(name: string): Table;
  labelOf(formula: Formula): string | undefined;
}

const descriptions: Record<Kind['is'], string> = {
  number: 'a number',
  'yes-no': 'a yes or no',
  none: 'none',
  text: 'text',
  mixed: 'sometimes text',
  option: 'one of a list of options',
  row: "a table's row",
};

export function describe(kind: Kind): string {
  return descriptions[kind.is];
}

/** The kind of a row of this table. `places` lists the rows that it can be, when those aren't all. */
export function rowKind(table: Table, places?: number[]): Kind {
  return { is: 'row', table, options: table.rows, places };
}

export function numberTerm(formula: Formula): Term {
  return { formula, kind: { is: 'number' } };
}

export const none: Term = { formula: { kind: 'constant', value: null }, kind: { is: 'none' } };

/** `user` starts the sentence "… needs a number". A choice among numbers or dice counts as one. */
export function asNumber({ formula, kind }: Term, user: string): Formula {
  if (kind.is === 'number' || kind.is === 'none') return formula;
  const figures = kind.is === 'option' ? kind.options.map(({ label }) => figureIn(label)) : [];
  if (figures.length > 0 && figures.every((figure) => figure !== undefined)) {
    return { kind: 'pick', place: formula, items: figures };
  }
  if ('cell' in kind && kind.cell) {
    const { text, column, place } = kind.cell;
    const fix = 'Write one number there, or have the formula say what else counts as: number(row.column, 0).';
    throw new CompileError(
      `A calculator needs a number under "${column}", and ${text ? `"${text}" isn't one` : 'this cell is empty'}.`,
      fix,
      place,
    );
  }
  if ('asDice' in kind) throw new CompileError(kind.asDice.message, kind.asDice.fix);
  const fixes: Partial<Record<Kind['is'], string>> = {
    'yes-no': 'To count a yes, write if(it, 1, 0). For a range, write a < b and b < c.',
    row: 'Name the column too, as in helmet.weight.',
    option: 'Test it with if(it = "option", …), or put the options and their figures in a table.',
  };
  const fix = fixes[kind.is] ?? 'Take a number out of its quotes. To join words, write text("Lose ", n).';
  throw new CompileError(`${user} needs a number, but what it gets is ${describe(kind)}.`, fix);
}

function figureIn(label: string): Formula | undefined {
  const [number, dice] = [readNumber(label), readKnownDice(label)];
  return number ? numberFormula(String(number)) : dice && diceFormula(dice);
}

export function asYesNo({ formula, kind }: Term, user: string): Formula {
  if (kind.is === 'yes-no') return formula;
  const fix = 'Compare it with something, as in rank > 0 or eyes = "night".';
  throw new CompileError(`${user} needs a yes or no, but what it gets is ${describe(kind)}.`, fix);
}

/** A row or option becomes its name, and anything else stays as it is. */
export function asShown({ formula, kind }: Term): Formula {
  if (!('options' in kind)) return formula;
  return {
    kind: 'pick',
    place: formula,
    items: kind.options.map(({ label }) => ({ kind: 'constant', value: label })),
  };
}

/** The kind of something that is either of two, unless they have nothing in common. */
export function either(a: Kind, b: Kind): Kind | undefined {
  if (a.is === 'none' || b.is === 'none') return a.is === 'none' ? b : a;
  if (a.is === 'row' && b.is === 'row' && a.table === b.table) {
    return { ...a, places: a.places && b.places && [...new Set([...a.places, ...b.places])] };
  }
  if ('options' in a || 'options' in b)
    return 'options' in a && 'options' in b && a.options === b.options ? a : undefined;
  const cell = ('cell' in a && a.cell) || ('cell' in b && b.cell) || undefined;
  if (a.is === 'text' && b.is === 'text')
    return { is: 'text', cell, texts: a.texts && b.texts && [...a.texts, ...b.texts] };
  if (a.is === 'yes-no' || b.is === 'yes-no') return a.is === b.is ? a : undefined;
  return a.is === 'number' && b.is === 'number' ? a : { is: 'mixed', cell };
}
