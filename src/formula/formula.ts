import type { DiceRules } from './dice-group.ts';

/** The operators and plain functions, whose arithmetic is in `operations.ts`. */
export type OperationName =
  | ('+' | '−' | '×' | '÷' | '^' | '<' | '≤' | '>' | '≥' | '=' | '≠' | 'not')
  | ('min' | 'max' | 'clamp' | 'floor' | 'ceil' | 'round' | 'abs' | 'mod' | 'number' | 'text');

/** What can be read from single dice. The first part is a handful, or a roll's name with `isPool`. */
export type ReadingName = 'showing' | 'highest' | 'lowest';

/**
 * A compiled formula, whose kinds of value were checked when it was compiled. A row or an option is its index,
 * counted from 0. The working shows a part that has a `label` as one term.
 */
export type Formula = { label?: string } & (
  | { kind: 'number'; value: string }
  | { kind: 'constant'; value: string | boolean | null }
  | { kind: 'name'; name: string; isPool?: boolean }
  | { kind: 'operation'; name: OperationName | ReadingName | 'and' | 'or'; parts: Formula[] }
  | { kind: 'if'; test: Formula; yes: Formula; no: Formula }
  | { kind: 'pick'; place: Formula; items: Formula[] }
  | Cell
  | { kind: 'band'; of: Formula; bands: Band[] }
  | DiceFormula
  | Repeat
  | ({ kind: 'chance' | 'mean' } & OddsQuery)
);

/** Reads one column of a table. `cells` holds that column by row number, for only the rows that `row` can give. */
export interface Cell {
  kind: 'cell';
  table: string;
  row: Formula;
  cells: Record<string, Formula>;
}

/** Dice that are thrown independently of all others. With no `keep`, every die counts. */
export interface DiceFormula {
  kind: 'dice';
  count: Formula;
  sides: Formula;
  keep?: Formula;
  lowest?: boolean;
  rules?: DiceRules;
  /** With `rules`, all that is written after the `d`. */
  notation?: string;
}

export interface Repeat {
  kind: 'sum' | 'product';
  /** Empty for `count`, which is a sum of ones. */
  counter: string;
  from: Formula;
  to: Formula;
  each: Formula;
}

/** A formula, with what is needed to work out its odds. */
export interface OddsQuery {
  formula: Formula;
  /** The random names that it uses more than once, and which must have one value throughout. Dependencies come first. */
  shared: string[];
}

/** The limits that a row's band sets, such as `[['≥', '4'], ['≤', '6']]`. */
export type Band = ['<' | '≤' | '>' | '≥', string][];
