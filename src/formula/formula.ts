import type { OperationName } from './operations.ts';

/**
 * A compiled formula, whose kinds of value were checked when it was compiled. A row or an option is its place,
 * counted from 0. The working shows a part that has a `label` as one term.
 */
export type Formula = { label?: string } & (
  | { kind: 'number'; value: string }
  | { kind: 'constant'; value: string | boolean | null }
  | { kind: 'name'; name: string }
  | { kind: 'operation'; name: OperationName | 'and' | 'or'; parts: Formula[] }
  | { kind: 'if'; test: Formula; yes: Formula; no: Formula }
  | { kind: 'pick'; place: Formula; items: Formula[] }
  | Cell
  | { kind: 'band'; of: Formula; bands: Band[] }
  | Throw
  | Repeat
  | ({ kind: 'chance' | 'mean' } & Question)
);

/** A figure from a table, which puts its row in use. Only cells that it can reach are there. */
export interface Cell {
  kind: 'cell';
  table: string;
  row: Formula;
  cells: Record<string, Formula>;
}

/** A fresh throw, which shares nothing with any other. With no `keep`, every die counts. */
export interface Throw {
  kind: 'dice';
  count: Formula;
  sides: Formula;
  keep?: Formula;
  lowest?: boolean;
}

export interface Repeat {
  kind: 'sum' | 'product';
  /** Empty for `count`, which is a sum of ones. */
  counter: string;
  from: Formula;
  to: Formula;
  each: Formula;
}

/** A formula whose odds are wanted. */
export interface Question {
  formula: Formula;
  /** The rolled names whose uses it must keep in step, each after those that it rests on. */
  shared: string[];
}

/** The limits that a row's band sets, such as `[['≥', '4'], ['≤', '6']]`. */
export type Band = ['<' | '≤' | '>' | '≥', string][];
