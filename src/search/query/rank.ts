import type { Listing } from '../guide.ts';
import { closeness } from './closeness.ts';
import type { Clue, Library } from './evidence.ts';
import type { LabelMatch } from './labels.ts';
import type { Name } from './names.ts';

export interface Ranked {
  listing: Listing;
  score: number;
}

/** What each kind of evidence can add to a score, beside the 1 that the text itself can. */
const shares = { heading: 0.4, stretch: 0.6, order: 0.25, label: 0.8, name: 0.8, wholeName: 1 };
const bm25 = { saturation: 2, length: 0.45, heading: 4 };
const kindWeights = { rule: 1, lore: 0.95, issue: 0.85 };

/** Best first. A page needs to satisfy only one clue. */
export function rank(clues: Clue[], labels: LabelMatch[], { listings, names }: Library): Ranked[] {
  const whole = sum(clues.map(({ value }) => value));
  const usualLength = sum(listings.map(({ length }) => length)) / listings.length;
  const ranked: Ranked[] = [];
  for (const listing of listings) {
    const text = sum(clues.map((clue) => textScore(clue, listing, listing.length / usualLength)));
    if (text === 0) continue;
    const { stretch, order } = closeness(clues, listing);
    const name = Math.max(...names.of(listing).map((name) => nameScore(name, clues)));
    const score =
      text +
      name +
      shares.stretch * stretch +
      shares.order * order +
      shares.label * labelScore(labels, listing);
    ranked.push({ listing, score: (score / whole) * kindWeights[listing.kind] });
  }
  return ranked.sort((a, b) => b.score - a.score);
}

/** BM25. One heading counts for much, and more headings for no more, or a page of many entries would win. */
function textScore({ ways }: Clue, listing: Listing, relativeLength: number): number {
  let best = 0;
  for (const { postings, value } of ways) {
    const places = postings.get(listing);
    if (!places) continue;
    const headed = Math.min(1, places.heading.length);
    const count =
      places.prose.length / (1 - bm25.length + bm25.length * relativeLength) + bm25.heading * headed;
    best = Math.max(best, value * (count / (count + bm25.saturation) + shares.heading * headed));
  }
  return best;
}

/** Rewards a page that has a section or a row about just these words. Each word counts for one label. */
function labelScore(labels: LabelMatch[], listing: Listing): number {
  const held = labels
    .filter(({ pages }) => pages.has(listing))
    .map(({ clues, value, pages }) => ({ clues, value: pages.get(listing) === 1 ? value * 0.6 : value }));
  const used = new Set<Clue>();
  let score = 0;
  for (const { clues, value } of held.sort((a, b) => b.value - a.value)) {
    if (clues.some((clue) => used.has(clue))) continue;
    score += used.size ? value / 3 : value;
    for (const clue of clues) used.add(clue);
  }
  return score;
}

/** Rewards a title or alias by how much of it the query covers, and most when it is the whole query. */
function nameScore({ terms, isTitle }: Name, clues: Clue[]): number {
  const met = clues.flatMap(({ ways }) => {
    const within = ways.filter((way) => way.terms.every((term) => terms.includes(term)));
    return within.sort((a, b) => b.value - a.value).slice(0, 1);
  });
  if (!met.length) return 0;
  const coverage = new Set(met.flatMap((way) => way.terms)).size / new Set(terms).size;
  const share =
    shares.name * coverage ** 1.5 + (coverage === 1 && met.length === clues.length ? shares.wholeName : 0);
  return share * sum(met.map(({ value }) => value)) * (isTitle ? 1 : 0.9);
}

function sum(numbers: number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}
