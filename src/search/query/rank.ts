import type { Listing } from '../guide.ts';
import type { Clue, Library } from './evidence.ts';
import type { LabelMatch } from './labels.ts';
import type { Name } from './names.ts';

export interface Ranked {
  listing: Listing;
  score: number;
}

/** What each kind of evidence can add to a page's score. */
export const shares = {
  text: 1,
  multi: 1,
  label: 0.8,
  rowLabel: 0.6,
  headLog: 1,
  inHead: 0.4,
  nearness: 0.6,
  phrase: 0.25,
  name: 0.8,
  exactName: 1,
  k1: 2,
  b: 0.45,
  head: 4,
  reach: 24,
  namePow: 1.5,
  issue: 0.85,
  lore: 0.95,
};

/** Best first. A page needs to satisfy only one clue. */
export function rank(clues: Clue[], labels: LabelMatch[], { listings, names }: Library): Ranked[] {
  const whole = sum(clues.map(({ value }) => value));
  const usualLength = sum(listings.map(({ length }) => length)) / listings.length;
  const ranked: Ranked[] = [];
  for (const listing of listings) {
    const text = sum(clues.map((clue) => textScore(clue, listing, usualLength)));
    if (text === 0) continue;
    const name = Math.max(...names.of(listing).map((name) => nameScore(name, clues, whole)));
    const score =
      (shares.text * text + closeness(clues, listing) + shares.label * labelScore(labels, listing)) / whole +
      name;
    ranked.push({ listing, score: score * (listing.kind === 'rule' ? 1 : shares[listing.kind]) });
  }
  return ranked.sort((a, b) => b.score - a.score);
}

/** BM25, in which a word in a heading counts several times. */
function textScore({ ways }: Clue, listing: Listing, usualLength: number): number {
  let best = 0;
  for (const { postings, value } of ways) {
    const places = postings.get(listing);
    if (!places) continue;
    const count =
      places.prose.length / (1 - shares.b + (shares.b * listing.length) / usualLength) +
      shares.head * Math.min(shares.headLog, places.heading.length);
    best = Math.max(
      best,
      (value * count) / (count + shares.k1) + (places.heading.length ? shares.inHead * value : 0),
    );
  }
  return best;
}

/** Rewards a page that has a section or a row about just these words. Each word counts for one label. */
function labelScore(labels: LabelMatch[], listing: Listing): number {
  const held = labels
    .filter(({ pages }) => pages.has(listing))
    .map(({ clues, value, pages }) => ({
      clues,
      value: value * (pages.get(listing) === 1 ? shares.rowLabel : 1) * (clues.length > 1 ? shares.multi : 1),
    }));
  const used = new Set<Clue>();
  let score = 0;
  for (const { clues, value } of held.sort((a, b) => b.value - a.value)) {
    if (clues.some((clue) => used.has(clue))) continue;
    score += used.size ? value / 3 : value;
    for (const clue of clues) used.add(clue);
  }
  return score;
}

/** Rewards a name that the query covers, by how much of the query it is. */
function nameScore({ terms, isTitle }: Name, clues: Clue[], whole: number): number {
  const covered = new Set<string>();
  let value = 0;
  let met = 0;
  for (const clue of clues) {
    const ways = clue.ways.filter((way) => way.terms.every((term) => terms.includes(term)));
    if (!ways.length) continue;
    const best = ways.reduce((a, b) => (b.value > a.value ? b : a));
    for (const term of best.terms) covered.add(term);
    value += best.value;
    met++;
  }
  if (!met) return 0;
  const coverage = covered.size / new Set(terms).size;
  const exact = coverage === 1 && met === clues.length ? shares.exactName : 0;
  return (shares.name * coverage ** shares.namePow + exact) * (value / whole) * (isTitle ? 1 : 0.9);
}

/** Rewards the one stretch of a page that holds most of the query, and words that stand in the query's order. */
function closeness(clues: Clue[], listing: Listing): number {
  const hits: { place: number; clue: number; value: number; reach: number }[] = [];
  for (const [clue, { ways }] of clues.entries())
    for (const { postings, value } of ways) {
      const places = postings.get(listing);
      for (const place of places?.prose ?? []) hits.push({ place, clue, value, reach: shares.reach });
      for (const place of places?.heading ?? []) hits.push({ place, clue, value, reach: shares.reach * 4 });
    }
  hits.sort((a, b) => a.place - b.place);

  const latest: typeof hits = [];
  const pairs = clues.map(() => 0);
  let best = 0;
  for (const hit of hits) {
    const before = latest[hit.clue - 1];
    if (before && hit.place - before.place <= 1)
      pairs[hit.clue] = Math.max(pairs[hit.clue] ?? 0, Math.min(hit.value, before.value) * 2);
    const fading = (other: typeof hit): number =>
      other.value * Math.max(0, 1 - ((hit.place - other.place) / other.reach) ** 2);
    const same = latest[hit.clue];
    if (!same || hit.value >= fading(same)) latest[hit.clue] = hit;
    best = Math.max(best, sum(latest.map(fading)));
  }
  return shares.nearness * best + shares.phrase * sum(pairs);
}

function sum(numbers: number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}
