import { isRecord, type Format } from '../storage/format.ts';
import type { Change } from '../storage/store.ts';
import { noFight, phases, sides, withdrawals, type Fight } from './fight.ts';
import type { Step } from './steps.ts';

export interface FightLog {
  fight: Fight;
  /** The fight before each recent step, oldest first. */
  past: Fight[];
  /** The field that the last step typed in. */
  typing?: string;
}

const mostUndone = 50;

/** Takes a step and records it for Undo, unless it changes nothing. Keystrokes in one field are undone together. */
export function recordStep(step: Step, typing?: string): Change<FightLog> {
  return (log) => {
    const fight = step(log.fight);
    if (JSON.stringify(fight) === JSON.stringify(log.fight)) return log;
    const past = typing && typing === log.typing ? log.past : [...log.past, log.fight].slice(-mostUndone);
    return { fight, past, typing };
  };
}

export const undo: Change<FightLog> = ({ fight, past }) => ({
  fight: past.at(-1) ?? fight,
  past: past.slice(0, -1),
});

export const logFormat: Format<FightLog> = {
  name: 'fight',
  version: 1,
  empty: { fight: noFight, past: [] },
  read: ({ fight, past, typing }) =>
    isFight(fight) && Array.isArray(past) && past.every(isFight)
      ? { fight, past, typing: typeof typing === 'string' ? typing : undefined }
      : undefined,
};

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
  if (!isRecord(value)) return false;
  const isOneOf = (allowed: readonly unknown[], given: unknown): boolean => allowed.includes(given);
  return (
    typeof value.id === 'string' &&
    typeof value.name === 'string' &&
    typeof value.engaged === 'boolean' &&
    Number.isInteger(value.base) &&
    isOneOf(sides, value.side) &&
    isOneOf(phases, value.phase) &&
    isOneOf([...withdrawals, undefined], value.withdrawing) &&
    Array.isArray(value.acted)
  );
}
