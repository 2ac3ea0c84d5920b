import type { AnyFigure, Side } from '../figures.ts';

/** In the order played. */
export const phases = ['engaged', 'others'] as const;
export type Phase = (typeof phases)[number];

export const withdrawals = ['facing', 'fleeing'] as const;
export type Withdrawal = (typeof withdrawals)[number];

/** What the tracker takes from a saved character. */
export interface SheetEntry {
  id: string;
  name: string;
  /** AG + PC. Absent unless the sheet has both. */
  base?: number;
}

export interface Figure extends AnyFigure {
  base: number;
  engaged: boolean;
  /** The phase that it acts in this turn. It differs from `engaged` if that changed after it was too late to count. */
  phase: Phase;
  /** One that withdraws acts when engaged and again among the others. */
  withdrawing?: Withdrawal;
  /** The phases of this turn in which it has acted. */
  acted: Phase[];
  /** The saved character that it stands for, as the character sheet last gave it. */
  sheet?: SheetEntry;
}

export interface Leader {
  /** As a Military Scientist. Absent without the skill, which is not the same as rank 0. */
  rank?: number;
  /** What the die showed this turn, as typed. */
  roll: string;
}

export interface Fight {
  turn: number;
  figures: Figure[];
  leaders: Record<Side, Leader>;
}

export const noFight: Fight = { turn: 1, figures: [], leaders: { ours: { roll: '' }, theirs: { roll: '' } } };
