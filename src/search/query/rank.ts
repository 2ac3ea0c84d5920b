import type { Listing } from '../guide.ts';
import { closeness } from './closeness.ts';
import type { Clue, Library } from './evidence.ts';
import type { LabelMatch } from './labels.ts';
import type { Name } from './names.ts';
import type { Places } from './postings.ts';

export interface Ranked {
  listing: Listing;
  /** What the query's words are worth, of those that it holds. */
  held: number;
}

interface Match extends Ranked {
  score: number;
  isHeaded: boolean;
}

/** What each kind of evidence can add to a score, beside the 1 that the text itself can. */
const shares = {
  mentions: 1.1,
  heading: 0.85,
  stretch: 1.6,
  order: 0.5,
  section: 2,
  row: 0.65,
  partOfName: 0.5,
  name: 0.95,
  /** More for a row or a name that holds every word of the query. */
  everyWord: 0.6,
};
const bm25 = { saturation: 2, length: 0.45, heading: 4 };

/** How many mentions earn half of their share. */
const manyMentions = 6;

/** How likely a page is to be wanted, whatever the query. A long rule answers more questions than a short one. */
function standing({ kind, substance }: Listing): number {
  return { rule: 0.15 * substance, lore: 0.15 * substance - 0.15, issue: -0.25 }[kind];
}

/** Reading where words stand is the slow part, so it is done for only this many of the best pages. */
const shortlist = 80;

/** Best first. A page needs to satisfy only one clue. */
export function rank(clues: Clue[], labels: LabelMatch[], { listings, names }: Library): Ranked[] {
  const whole = sum(clues.map(({ value }) => value));
  const usualLength = sum(listings.map(({ length }) => length)) / listings.length;
  const matches = textMatches(clues, usualLength);
  const labelled = new Set(labels.flatMap(({ pages }) => [...pages.keys()]));
  const ranked: Match[] = [];
  for (const listing of listings) {
    const page = matches.get(listing);
    if (!page?.held) continue;
    // Names are indexed as headings.
    if (page.isHeaded) page.score += Math.max(...names.of(listing).map((name) => nameScore(name, clues)));
    if (labelled.has(listing)) page.score += labelScore(labels, listing, clues.length);
    page.score += whole * standing(listing);
    ranked.push(page);
  }
  for (const page of ranked.sort((a, b) => b.score - a.score).slice(0, shortlist)) {
    const { stretch, order } = closeness(clues, page.listing);
    page.score += (whole * (shares.stretch * stretch + shares.order * order)) / clues.length;
  }
  return ranked.sort((a, b) => b.score - a.score);
}

/** What each page's text earns, with each clue counted in its best way. */
function textMatches(clues: Clue[], usualLength: number): Map<Listing, Match> {
  const matches = new Map<Listing, Match>();
  for (const { ways } of clues) {
    const best = new Map<Listing, Match>();
    for (const { postings, value } of ways)
      postings.forEach((places, listing) => {
        const page = matchIn(best, listing);
        page.held = Math.max(page.held, value);
        page.score = Math.max(page.score, value * textShare(places, listing.length / usualLength));
        page.isHeaded ||= places.heading.length > 0;
      });
    for (const { listing, held, score, isHeaded } of best.values()) {
      const page = matchIn(matches, listing);
      page.held += held;
      page.score += score;
      page.isHeaded ||= isHeaded;
    }
  }
  return matches;
}

function matchIn(matches: Map<Listing, Match>, listing: Listing): Match {
  let match = matches.get(listing);
  if (!match) matches.set(listing, (match = { listing, held: 0, score: 0, isHeaded: false }));
  return match;
}

/** BM25, and the mentions however long the page. A second heading adds little, or a page of many entries would win. */
function textShare({ prose, heading }: Places, relativeLength: number): number {
  const headed = Math.min(1, heading.length);
  const count = prose.length / (1 - bm25.length + bm25.length * relativeLength) + bm25.heading * headed;
  const mentions = prose.length + heading.length;
  return (
    count / (count + bm25.saturation) +
    (shares.mentions * mentions) / (mentions + manyMentions) +
    shares.heading * headed
  );
}

/** Rewards a page that has a section or a row about just these words. Each word counts for one label. */
function labelScore(labels: LabelMatch[], listing: Listing, words: number): number {
  const held = labels
    .filter(({ pages }) => pages.has(listing))
    .map(({ clues, value, pages }) => ({
      clues,
      value:
        value *
        (pages.get(listing) === 1
          ? shares.row + (clues.length === words ? shares.everyWord : 0)
          : shares.section),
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

/** Rewards a word of a title or alias, more the whole of one, and most one that is the whole query. */
function nameScore({ terms, isTitle }: Name, clues: Clue[]): number {
  const met = clues.flatMap(({ ways }) => {
    const within = ways.filter((way) => way.terms.every((term) => terms.includes(term)));
    return within.sort((a, b) => b.value - a.value).slice(0, 1);
  });
  if (!met.length) return 0;
  const isWhole = new Set(met.flatMap((way) => way.terms)).size === new Set(terms).size;
  const bonus = met.length === clues.length ? shares.everyWord : 0;
  const share = shares.partOfName + bonus + (isWhole ? shares.name + bonus : 0);
  return share * sum(met.map(({ value }) => value)) * (isTitle ? 1 : 0.9);
}

function sum(numbers: number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}
