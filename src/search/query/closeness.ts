import type { Listing } from '../guide.ts';
import type { Clue } from './evidence.ts';

/** For how many terms a word stays in mind. A heading's words stay through its section. */
const reaches = { prose: 24, heading: 96 };

interface Hit {
  place: number;
  clue: number;
  value: number;
  reach: number;
}

/**
 * How many of the query's words are in the page's best `stretch`, and how many stand in the query's `order`.
 * Rarity is left out here, since the rarest word of a question is often its least apt.
 */
export function closeness(clues: Clue[], listing: Listing): { stretch: number; order: number } {
  const latest: (Hit | undefined)[] = [];
  const pairs = clues.map(() => 0);
  let stretch = 0;
  for (const hit of hitsIn(clues, listing)) {
    const before = latest[hit.clue - 1];
    if (before && hit.place - before.place <= 1)
      pairs[hit.clue] = Math.max(pairs[hit.clue] ?? 0, 2 * Math.min(hit.value, before.value));
    if (hit.value >= valueAt(hit.place, latest[hit.clue])) latest[hit.clue] = hit;
    stretch = Math.max(
      stretch,
      latest.reduce((sum, other) => sum + valueAt(hit.place, other), 0),
    );
  }
  return { stretch, order: pairs.reduce((sum, value) => sum + value, 0) };
}

function valueAt(place: number, hit?: Hit): number {
  return hit ? hit.value * Math.max(0, 1 - ((place - hit.place) / hit.reach) ** 2) : 0;
}

function hitsIn(clues: Clue[], listing: Listing): Hit[] {
  const hits: Hit[] = [];
  clues.forEach(({ weight, ways }, clue) => {
    for (const { postings, worth } of ways) {
      const places = postings.get(listing);
      const value = weight * worth;
      places?.prose.forEach((place) => hits.push({ place, clue, value, reach: reaches.prose }));
      places?.heading.forEach((place) => hits.push({ place, clue, value, reach: reaches.heading }));
    }
  });
  return hits.sort((a, b) => a.place - b.place);
}
