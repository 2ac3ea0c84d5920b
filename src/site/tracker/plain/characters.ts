import { withValues } from '../../../formula/sheet-sum.ts';
import { figureOf, nameOf, type Character } from '../../character/roster.ts';
import { editFigure } from '../figures.ts';
import { numberIn } from '../numbers.ts';
import { amountIn, initiativeRange, pointsRange } from './amounts.ts';
import type { Fight, SheetEntry } from './fight.ts';
import { initiativeFrom } from './steps.ts';

/** The campaign's settings of these names. */
export interface Game {
  initiative: string;
  hitPoints: string;
}

export function entryOf(character: Character, game: Game): SheetEntry {
  const sum = withValues(game.initiative, (name) => figureOf(character, name));
  return {
    id: character.id,
    name: nameOf(character),
    initiative: sum && amountIn(sum, initiativeRange) !== undefined ? sum : undefined,
    ...healthIn(figureOf(character, game.hitPoints)),
  };
}

function healthIn(text: string): Pick<SheetEntry, 'hitPoints' | 'damage'> {
  const [now, full] = text.split('/').map((part) => numberIn(part, pointsRange));
  if (!text.includes('/')) return { hitPoints: now };
  return {
    hitPoints: full,
    damage: now === undefined || full === undefined ? undefined : Math.max(0, full - now),
  };
}

/** What a figure with no sheet rolls: the game's dice alone, if it has any. */
export function usualDice({ initiative }: Game): string | undefined {
  return initiativeFrom(withValues(initiative, () => '0') ?? '').dice;
}

/** Gives figures what has changed on their sheets. An edit in the tracker stands until then, and a roll until the next. */
export function followSheets(fight: Fight, entries: SheetEntry[]): Fight {
  return fight.figures.reduce((updated, { id, sheet: before, initiative }) => {
    const now = entries.find((entry) => entry.id === before?.id);
    if (!before || !now) return updated;
    const given =
      now.initiative !== undefined && now.initiative !== before.initiative && initiativeFrom(now.initiative);
    return editFigure<Fight>(id, {
      sheet: {
        ...now,
        initiative: now.initiative ?? before.initiative,
        hitPoints: now.hitPoints ?? before.hitPoints,
        damage: now.damage ?? before.damage,
      },
      ...(now.name !== before.name && { name: now.name }),
      ...(given && { ...given, initiative: given.initiative || initiative }),
      ...(now.hitPoints !== undefined && now.hitPoints !== before.hitPoints && { hitPoints: now.hitPoints }),
      ...(now.damage !== undefined && now.damage !== before.damage && { damage: now.damage }),
    })(updated);
  }, fight);
}
