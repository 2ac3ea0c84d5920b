import { figureOf, nameOf, type Character } from '../../character/roster.ts';
import { editFigure } from '../figures.ts';
import { numberIn } from '../numbers.ts';
import type { Fight, SheetEntry } from './fight.ts';
import { baseRange } from './initiative.ts';

export function entryOf(character: Character): SheetEntry {
  const [agility, perception] = ['AG', 'PC'].map((from) => numberIn(figureOf(character, from), baseRange));
  const base = agility === undefined || perception === undefined ? undefined : agility + perception;
  return { id: character.id, name: nameOf(character), base };
}

/** Gives figures what has changed on their character sheets. An edit in the tracker stands until the sheet changes. */
export function followSheets(fight: Fight, entries: SheetEntry[]): Fight {
  return fight.figures.reduce((updated, { id, sheet: before }) => {
    const now = entries.find((entry) => entry.id === before?.id);
    if (!before || !now) return updated;
    return editFigure<Fight>(id, {
      sheet: { ...now, base: now.base ?? before.base },
      ...(now.name !== before.name && { name: now.name }),
      ...(now.base !== undefined && now.base !== before.base && { base: now.base }),
    })(updated);
  }, fight);
}
