import { obtain } from '../../base/lazy.ts';
import { kinds } from '../../base/kinds.ts';
import type { Listing } from '../guide.ts';
import { closeness } from './closeness.ts';
import type { FoundKeyword, SearchContext } from './lookup.ts';
import type { LabelMatch } from './labels.ts';
import type { Name } from './names.ts';
import type { Places } from './postings.ts';
import { sum } from './sum.ts';

export interface Ranked {
  listing: Listing;
  /** The summed value of the keywords that the page has. */
  held: number;
}

interface Match extends Ranked {
  score: number;
  isHeaded: boolean;
}

/** The most that each kind of match adds to a score, where BM25 on the page's text adds at most 1. */
const shares = {
  /** For having all of the query's words, however common. */
  coverage: 1.5,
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
function prior({ kind, substance }: Listing): number {
  const { form } = kinds[kind];
  return { versioned: 0.15 * substance, plain: 0.15 * substance - 0.15, numbered: -0.25 }[form];
}

/** Reading where words stand is the slow part, so it is done for only this many of the best pages. */
const shortlist = 80;

/** The pages that have any of the keywords, best first. */
export function rank(
  keywords: FoundKeyword[],
  labels: LabelMatch[],
  { listings, names }: SearchContext,
): Ranked[] {
  const whole = sum(keywords.map(({ value }) => value));
  const usualLength = sum(listings.map(({ length }) => length)) / listings.length;
  const matches = textMatches(keywords, usualLength);
  const labelled = new Set(labels.flatMap(({ pages }) => [...pages.keys()]));
  const ranked: Match[] = [];
  for (const listing of listings) {
    const page = matches.get(listing);
    if (!page?.held) continue;
    // Names are indexed as headings.
    if (page.isHeaded) page.score += Math.max(...names.of(listing).map((name) => nameScore(name, keywords)));
    if (labelled.has(listing)) page.score += labelScore(labels, listing, keywords.length);
    page.score += whole * prior(listing);
    ranked.push(page);
  }
  for (const page of ranked.sort((a, b) => b.score - a.score).slice(0, shortlist)) {
    const { stretch, order } = closeness(keywords, page.listing);
    page.score += (whole * (shares.stretch * stretch + shares.order * order)) / keywords.length;
    page.score += whole * shares.coverage * coverage(keywords, page.listing);
  }
  return ranked.sort((a, b) => b.score - a.score);
}

/** How much of the query a page has, from 0 to 1. */
function coverage(keywords: FoundKeyword[], listing: Listing): number {
  const held = keywords.map(
    ({ weight, variants }) =>
      weight * Math.max(0, ...variants.map(({ postings, worth }) => (postings.has(listing) ? worth : 0))),
  );
  return sum(held) / sum(keywords.map(({ weight }) => weight));
}

/** What each page's text earns, with each keyword counted in its best variant. */
function textMatches(keywords: FoundKeyword[], usualLength: number): Map<Listing, Match> {
  const matches = new Map<Listing, Match>();
  for (const { variants } of keywords) {
    const best = new Map<Listing, Match>();
    for (const { postings, value } of variants)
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
  return obtain(matches, listing, () => ({ listing, held: 0, score: 0, isHeaded: false }));
}

/**
 * Scores one term on one page: BM25, plus its count whatever the page's length, plus being in a heading.
 * Only one heading counts, or a page of many entries would always win.
 */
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
    .map(({ keywords, value, pages }) => ({
      keywords,
      value:
        value *
        (pages.get(listing) === 1
          ? shares.row + (keywords.length === words ? shares.everyWord : 0)
          : shares.section),
    }));
  const used = new Set<FoundKeyword>();
  let score = 0;
  for (const { keywords, value } of held.sort((a, b) => b.value - a.value)) {
    if (keywords.some((keyword) => used.has(keyword))) continue;
    score += used.size ? value / 3 : value;
    for (const keyword of keywords) used.add(keyword);
  }
  return score;
}

/** Rewards a title or alias that has a keyword, more if keywords are all of it, and most if it has every keyword. */
function nameScore({ terms, isTitle }: Name, keywords: FoundKeyword[]): number {
  const met = keywords.flatMap(({ variants }) => {
    const within = variants.filter((variant) => variant.terms.every((term) => terms.includes(term)));
    return within.sort((a, b) => b.value - a.value).slice(0, 1);
  });
  if (!met.length) return 0;
  const isWhole = new Set(met.flatMap((variant) => variant.terms)).size === new Set(terms).size;
  const bonus = met.length === keywords.length ? shares.everyWord : 0;
  const share = shares.partOfName + bonus + (isWhole ? shares.name + bonus : 0);
  return share * sum(met.map(({ value }) => value)) * (isTitle ? 1 : 0.9);
}
