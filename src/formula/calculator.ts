import type { Formula, OddsQuery } from './formula.ts';

/** A compiled calculator: plain JSON that holds only the table cells it reads. `evaluate` runs it. */
export interface Calculator {
  name: string;
  title: string;
  /** The names of the tables that it reads. */
  tables: string[];
  inputs: Input[];
  rolls: Roll[];
  /** Steps of the working and results, each after those that it uses. */
  values: NamedValue[];
  /** The names of the results, in the order shown. */
  results: string[];
  /** Candidates for the large answer. The first that isn't waiting for dice is shown. */
  answers: string[];
  chart?: HistogramPlan | CurvePlan;
  /** Largest first. Empty unless some amount is money. */
  coins: Coin[];
  /** Whether it needs `PoolEvaluator`, which only such a calculator's page loads. */
  pools?: boolean;
  /** Whether any of its dice explode, so that its odds have a cut-off. */
  explodes?: boolean;
}

export interface Coin {
  symbol: string;
  /** How many make one of the first coin. */
  per: number;
}

/** How a number is shown. */
export interface Display {
  /** As it follows any amount but 1. */
  unit?: string;
  /** The unit as it follows 1, if that differs. */
  singular?: string;
  /** An amount of the first coin, shown as coins. */
  money?: boolean;
  /** A modifier, shown with its plus sign. */
  signed?: boolean;
  /** For a value that is a row or an option: the name to show for each index. */
  labels?: string[];
}

interface InputBase {
  name: string;
  label: string;
  hint?: string;
  /** The figure on a player's character sheet that fills it. */
  from?: string;
  /** As a link would give it: a number, `true` or `false`, or an option's id. */
  default: string;
  when?: Formula;
}

export interface NumberInput extends InputBase {
  kind: 'number';
  min?: number;
  max?: number;
  whole: boolean;
  unit?: string;
}

interface YesNoInput extends InputBase {
  kind: 'yes-no';
}

interface ChoiceInput extends InputBase {
  kind: 'choice';
  options: Option[];
  /** The table whose rows the options are, if they are. */
  table?: string;
}

export interface Option {
  id: string;
  label: string;
}

export type Input = NumberInput | YesNoInput | ChoiceInput;

export interface Roll extends OddsQuery {
  name: string;
  label: string;
  when?: Formula;
  /** Set if the player can give each die. They must, if formulas read single dice from it. */
  eachDie?: 'allowed' | 'needed';
  /** The earlier rolls that decide which dice it throws. It is not asked for until they have been thrown. */
  after?: string[];
}

export interface NamedValue extends OddsQuery, Display {
  name: string;
  label: string;
  /** Whether dice can change it. */
  random: boolean;
  /** While this test fails, the value is worked out but kept from the player's view. */
  shown?: Formula;
}

export interface HistogramPlan {
  kind: 'histogram';
  label: string;
  of: Formula;
  /** Sorts the outcomes into bands: yes or no, or text. */
  by?: Formula;
  shared: string[];
}

export interface CurvePlan {
  kind: 'curve';
  /** A result's name. */
  of: string;
  /** A number input's name. */
  over: string;
  /** The input's value at each point. */
  points: string[];
}
