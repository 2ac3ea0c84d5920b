import type { Input } from './calculator.ts';
import type { ThrownDie } from './dice-throw.ts';
import type { Odds } from './odds.ts';

/** What a player typed or a link gave, by input or roll name. A missing input has its default. */
export type Typed = Readonly<Record<string, string | undefined>>;

/** All that there is to show of a calculator for some inputs. */
export interface Evaluation {
  inputs: InputState[];
  rolls: RollState[];
  /** Every result, absent ones too, in the order shown. */
  results: Result[];
  /** The one of `results` to show large. */
  answer: Result;
  /** The rows in use, by table name. Body rows count from 0. */
  rows: Record<string, number[]>;
  /** Worked out when first asked for, since it can cost more than all the rest. */
  explain(): Explanation;
}

export interface Explanation {
  chart?: Histogram | Curve;
  working: Step[];
}

/** What an input and a roll have in common. */
interface FieldState {
  name: string;
  label: string;
  /** One that doesn't apply is not shown, and what it holds changes nothing. */
  applies: boolean;
  /** As a link gives it: a number, `true`, `false` or an option's id. Absent with a problem, or for unthrown dice. */
  value?: string;
  /** A sentence that says what is allowed. */
  problem?: string;
}

export interface InputState extends FieldState {
  input: Input;
}

export interface RollState extends FieldState {
  /** What to throw with these inputs, such as `D10`. */
  dice: string;
  /** Every total that the dice can give, in rising order, as a player would type it. */
  totals: string[];
  /** Set if the player can give each die. */
  entry?: DiceEntry;
}

/** What was made of the dice that a player has given so far. */
export interface DiceEntry {
  /** Every die, once all have been given. */
  dice: (ThrownDie & { text: string })[];
  /** What they come to, unless formulas only read single dice. */
  total?: string;
  /** While more dice are owed, each face that the next can show, and what to type to add it. */
  next: { face: string; text: string }[];
  /** What to type to take the last die back. */
  back?: string;
  /** Whether the roll's `problem` is only that more dice are owed. */
  unfinished?: boolean;
  takesTotal: boolean;
}

export interface Result {
  name: string;
  label: string;
  /** Absent: it doesn't apply. Open: it waits on dice. Problem: `text` says why there is no value. */
  state: 'settled' | 'open' | 'absent' | 'problem';
  /** With its unit, such as `45%`, `3 Cr 60 P` or `2 to 6 days`. Empty when absent. */
  text: string;
  /** Set when it is absent, or when its `shown` test fails. */
  hidden: boolean;
  /** Null unless it is settled. */
  value: PlainValue;
  /** What the dice can make it, while it is open. */
  odds?: Odds;
}

export type PlainValue = number | string | boolean | null;

/** A chance, to draw and to read. */
export interface Chance {
  label: string;
  percent: number;
  /** The percentage in print, such as `16.67%`. */
  text: string;
}

/** The odds before any dice are thrown. */
export interface Histogram {
  kind: 'histogram';
  label: string;
  /** In rising order, at most about 120. `band` is a place in `bands`, and `thrown` marks what the dice gave. */
  bars: (Chance & { band?: number; thrown: boolean })[];
  /** Empty if the outcomes aren't sorted. `success` is set only when they are sorted into yes and no. */
  bands: (Chance & { success?: boolean })[];
}

export interface Curve {
  kind: 'curve';
  /** The result's label. */
  label: string;
  /** The input's label. */
  over: string;
  /** `text` is the result in print, and `current` marks the input's present value. */
  points: { x: number; y: number; text: string; current: boolean }[];
}

/** One step of the working. `words` and `numbers` are each empty where they would add nothing. */
export interface Step {
  label: string;
  /** Such as `Physical Strength × Factor + 20`. */
  words: string;
  /** Such as `15 × 3 + 20`. */
  numbers: string;
  /** What stands between the numbers and the result. A test is a question: `25 > 75? No`. */
  joint: ' = ' | '? ';
  result: string;
}
