import type { Format } from '../storage/format.ts';
import type { Change } from '../storage/store.ts';
import type { Step } from './figures.ts';

export interface FightLog<Fight> {
  fight: Fight;
  /** The fight before each recent step, oldest first. */
  past: Fight[];
  /** The field that the last step typed in. */
  typing?: string;
}

const mostUndone = 50;

/** Takes a step and records it for Undo, unless it changes nothing. Keystrokes in one field are undone together. */
export function recordStep<Fight>(step: Step<Fight>, typing?: string): Change<FightLog<Fight>> {
  return (log) => {
    const fight = step(log.fight);
    if (JSON.stringify(fight) === JSON.stringify(log.fight)) return log;
    const past = typing && typing === log.typing ? log.past : [...log.past, log.fight].slice(-mostUndone);
    return { fight, past, typing };
  };
}

export function undo<Fight>({ fight, past }: FightLog<Fight>): FightLog<Fight> {
  return { fight: past.at(-1) ?? fight, past: past.slice(0, -1) };
}

/** Each tracker saves under a `name` of its own, so a campaign that changes trackers loses neither's fight. */
export function logFormat<Fight>(
  name: string,
  noFight: Fight,
  isFight: (value: unknown) => value is Fight,
): Format<FightLog<Fight>> {
  return {
    name,
    version: 1,
    empty: { fight: noFight, past: [] },
    read: ({ fight, past, typing }) =>
      isFight(fight) && Array.isArray(past) && past.every(isFight)
        ? { fight, past, typing: typeof typing === 'string' ? typing : undefined }
        : undefined,
  };
}
