import { numberIn } from '../numbers.ts';
import { initiativeRange } from './amounts.ts';
import type { Fight, Figure } from './fight.ts';

export function initiativeOf({ initiative }: Figure): number | undefined {
  return numberIn(initiative, initiativeRange);
}

/** Those in the fight. Until the order is settled they stay as they were added, so that no row moves while it is typed in. */
export function orderOf({ figures, isUnderWay, lowestFirst }: Fight): Figure[] {
  const present = figures.filter(({ out }) => !out);
  if (!isUnderWay) return present;
  return present
    .map((figure) => ({ figure, place: (initiativeOf(figure) ?? NaN) * (lowestFirst ? 1 : -1) }))
    .sort((a, b) => Number(isNaN(a.place)) - Number(isNaN(b.place)) || a.place - b.place || 0)
    .map(({ figure }) => figure);
}

export function actingNow(fight: Fight): Figure | undefined {
  return fight.isUnderWay ? orderOf(fight).find(({ acted }) => !acted) : undefined;
}
