import type { OperationName } from './operations.ts';

/** A compiled formula. Its kinds of value were checked when it was compiled. */
export type Formula =
  /** A whole number or a fraction, such as `-3/4`. */
  | { kind: 'number'; value: string }
  /** Text, yes or no, none, or the place of a row or option, from 0. */
  | { kind: 'constant'; value: string | boolean | null | number }
  | { kind: 'name'; name: string }
  | { kind: 'operation'; name: OperationName; parts: Formula[] }
  | { kind: 'if'; test: Formula; yes: Formula; no: Formula }
  /** The item at a row's or an option's place. */
  | { kind: 'pick'; place: Formula; items: Formula[] }
  /** A figure from a table, which puts `row` in use. */
  | { kind: 'cell'; table: string; label: string; row: Formula; content: Formula }
  /** The place of the row whose band holds a number. */
  | { kind: 'band'; table: string; of: Formula; bands: Band[] }
  /** A fresh throw, which shares nothing with any other. With no `keep`, all count. */
  | { kind: 'dice'; count: Formula; sides: Formula; keep?: Formula; lowest?: boolean }
  | { kind: 'sum' | 'product'; counter: string; from: Formula; to: Formula; each: Formula }
  | ({ kind: 'chance' | 'mean' } & Question);

/** A formula whose odds are wanted. */
export interface Question {
  formula: Formula;
  /** The rolled names that it uses more than once, each after those that it rests on. */
  shared: string[];
}

/** A stretch of numbers. A missing end is endless, and an open end leaves its own number out. */
export interface Band {
  low?: string;
  high?: string;
  openLow?: boolean;
  openHigh?: boolean;
}
