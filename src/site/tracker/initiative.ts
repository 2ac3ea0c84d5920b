import type { NumberInput } from '../../formula/calculator.ts';
import { readInput } from '../../formula/read-input.ts';
import type { Fight, Leader, Side } from './fight.ts';

export const highestRank = 30;

export const baseRange = { min: 0, max: 200, whole: true };

export function readWhole(
  text: string,
  range: Pick<NumberInput, 'min' | 'max' | 'whole'>,
): { number?: number; problem?: string } {
  const read = readInput({ kind: 'number', name: '', label: '', default: '', ...range }, text);
  return 'value' in read ? { number: Number(read.value) } : read;
}

export function dieOf({ rank }: Leader): number {
  return rank === undefined ? 5 : 10;
}

/** A leader's die plus rank. It has neither a total nor a problem before the roll. */
export function readRoll(leader: Leader): { total?: number; problem?: string } {
  if (!leader.roll.trim()) return {};
  const { number, problem } = readWhole(leader.roll, { min: 1, max: dieOf(leader), whole: true });
  return number === undefined ? { problem } : { total: number + (leader.rank ?? 0) };
}

/** What each side adds to its initiative this turn, once both leaders have rolled. */
export function bonusesOf({ leaders }: Fight): Record<Side, number> | undefined {
  const [ours, theirs] = [readRoll(leaders.ours).total, readRoll(leaders.theirs).total];
  if (ours === undefined || theirs === undefined) return undefined;
  return { ours: Math.max(0, ours - theirs), theirs: Math.max(0, theirs - ours) };
}
