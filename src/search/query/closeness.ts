import type { Listing } from '../guide.ts';
import type { FoundKeyword } from './lookup.ts';

/** How many terms later a word still counts as near. A heading's words reach into its section. */
const reaches = { prose: 24, heading: 96 };

interface Hit {
  place: number;
  keyword: number;
  value: number;
  reach: number;
}

/**
 * How many of the query's words are in the page's best `stretch`, and how many stand in the query's `order`.
 * Rarity is left out here, since the rarest word of a question is often its least apt.
 */
export function closeness(keywords: FoundKeyword[], listing: Listing): { stretch: number; order: number } {
  const latest: (Hit | undefined)[] = [];
  const pairs = keywords.map(() => 0);
  let stretch = 0;
  for (const hit of hitsIn(keywords, listing)) {
    const before = latest[hit.keyword - 1];
    if (before && hit.place - before.place <= 1)
      pairs[hit.keyword] = Math.max(pairs[hit.keyword] ?? 0, 2 * Math.min(hit.value, before.value));
    if (hit.value >= valueAt(hit.place, latest[hit.keyword])) latest[hit.keyword] = hit;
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

function hitsIn(keywords: FoundKeyword[], listing: Listing): Hit[] {
  const hits: Hit[] = [];
  keywords.forEach(({ weight, variants }, keyword) => {
    for (const { postings, worth } of variants) {
      const places = postings.get(listing);
      const value = weight * worth;
      places?.prose.forEach((place) => hits.push({ place, keyword, value, reach: reaches.prose }));
      places?.heading.forEach((place) => hits.push({ place, keyword, value, reach: reaches.heading }));
    }
  });
  return hits.sort((a, b) => a.place - b.place);
}
