import { isRecord } from '../../storage/format.ts';
import { isAnyFigure, sides } from '../figures.ts';
import { logFormat } from '../log.ts';
import { noFight, phases, withdrawals, type Fight } from './fight.ts';

export const fightFormat = logFormat('fight', noFight, isFight);

function isFight(value: unknown): value is Fight {
  if (!isRecord(value)) return false;
  const { turn, figures, leaders } = value;
  return (
    Number.isInteger(turn) &&
    Array.isArray(figures) &&
    figures.every(isFigure) &&
    isRecord(leaders) &&
    sides.every((side) => isLeader(leaders[side]))
  );
}

function isLeader(value: unknown): boolean {
  return (
    isRecord(value) &&
    typeof value.roll === 'string' &&
    (value.rank === undefined || Number.isInteger(value.rank))
  );
}

function isFigure(value: unknown): boolean {
  if (!isAnyFigure(value)) return false;
  const isOneOf = (allowed: readonly unknown[], given: unknown): boolean => allowed.includes(given);
  return (
    typeof value.engaged === 'boolean' &&
    Number.isInteger(value.base) &&
    isOneOf(phases, value.phase) &&
    isOneOf([...withdrawals, undefined], value.withdrawing) &&
    Array.isArray(value.acted)
  );
}
