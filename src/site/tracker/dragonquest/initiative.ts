import { fraction, toNumber } from '../../../formula/fraction.ts';
import { readDieFace } from '../../../formula/read-number.ts';
import type { Side } from '../figures.ts';
import { askFor } from '../numbers.ts';
import type { Fight, Leader } from './fight.ts';

export const highestRank = 30;

export const baseRange = { min: 0, max: 200, whole: true };

export function dieOf({ rank }: Leader): number {
  return rank === undefined ? 5 : 10;
}

/** What a leader's die showed, and that plus rank. Before the roll it has neither, and no problem. */
export function readRoll(leader: Leader): { face?: number; total?: number; problem?: string } {
  if (!leader.roll.trim()) return {};
  const sides = dieOf(leader);
  const face = readDieFace(
    leader.roll,
    Array.from({ length: sides }, (_, index) => fraction(index + 1)),
  );
  if (!face) return { problem: askFor({ min: 1, max: sides, whole: true }) };
  return { face: toNumber(face), total: toNumber(face) + (leader.rank ?? 0) };
}

/** What each side adds to its initiative this turn, once both leaders have rolled. */
export function bonusesOf({ leaders }: Fight): Record<Side, number> | undefined {
  const [ours, theirs] = [readRoll(leaders.ours).total, readRoll(leaders.theirs).total];
  if (ours === undefined || theirs === undefined) return undefined;
  return { ours: Math.max(0, ours - theirs), theirs: Math.max(0, theirs - ours) };
}
