import type { Listing } from '../guide.ts';
import type { FoundKeyword } from './lookup.ts';
import { sum } from './sum.ts';

/** How many terms later a word still counts as near. A heading's words reach into its section, and a title's everywhere. */
const reaches = { pair: 4, prose: 24, heading: 130, title: Infinity };

interface Hit {
  place: number;
  keyword: number;
  value: number;
  reach: number;
}

/** How near to each other a page has a query's words, each from 0 to about 1. Their rarity is left out. */
export interface Closeness {
  /** How many of them are in its best stretch of text, or over that. */
  stretch: number;
  /** How many pairs of them share a phrase. */
  pairs: number;
  /** How many follow each other as they do in the query. */
  order: number;
}

/** `titleLength` is how many of the page's first terms are its title. */
export function closeness(keywords: FoundKeyword[], listing: Listing, titleLength: number): Closeness {
  const count = keywords.length;
  const strongest: (Hit | undefined)[] = [];
  const latest: (Hit | undefined)[] = [];
  const pairs = Array<number>(count * count).fill(0);
  const ordered = Array<number>(count).fill(0);
  let stretch = 0;
  for (const hit of hitsIn(keywords, listing, titleLength)) {
    const { place, keyword } = hit;
    if (hit.value >= valueAt(place, strongest[keyword])) strongest[keyword] = hit;
    latest[keyword] = hit;
    let near = 0;
    for (let other = 0; other < count; other++) {
      near += valueAt(place, strongest[other]);
      const before = latest[other];
      if (!before || other === keyword || place - before.place > reaches.pair) continue;
      // A negation is slight alone, but before its word it is half of what is asked.
      const isDenial = other === keyword - 1 && keywords[keyword]!.isDenied;
      const value = 2 * (isDenial ? hit.value : Math.min(hit.value, before.value));
      const pair = Math.min(keyword, other) * count + Math.max(keyword, other);
      pairs[pair] = Math.max(pairs[pair]!, value);
      if (other === keyword - 1 && place - before.place <= 1)
        ordered[keyword] = Math.max(ordered[keyword]!, value);
    }
    stretch = Math.max(stretch, near);
  }
  const whole = sum(keywords.map(({ weight }) => weight));
  return { stretch: stretch / whole, pairs: sum(pairs) / whole / count, order: sum(ordered) / count };
}

function valueAt(place: number, hit?: Hit): number {
  return hit ? hit.value * Math.max(0, 1 - ((place - hit.place) / hit.reach) ** 2) : 0;
}

function hitsIn(keywords: FoundKeyword[], listing: Listing, titleLength: number): Hit[] {
  const hits: Hit[] = [];
  keywords.forEach(({ weight, variants }, keyword) => {
    for (const { postings, worth } of variants) {
      const places = postings.get(listing);
      const value = weight * worth;
      places?.prose.forEach((place) => hits.push({ place, keyword, value, reach: reaches.prose }));
      places?.heading.forEach((place) =>
        hits.push({ place, keyword, value, reach: place < titleLength ? reaches.title : reaches.heading }),
      );
    }
  });
  return hits.sort((a, b) => a.place - b.place);
}
