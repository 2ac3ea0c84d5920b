import { kinds } from '../../base/kinds.ts';
import type { Listing } from '../guide.ts';
import { closeness } from './closeness.ts';
import type { FoundKeyword, SearchContext } from './lookup.ts';
import type { LabelMatch } from './labels.ts';
import { textMatches } from './mentions.ts';
import type { Name } from './names.ts';
import { sum } from './sum.ts';

export interface Ranked {
  listing: Listing;
  /** The summed value of the keywords that the page has. */
  held: number;
}

/**
 * The most that each kind of match adds to what `mentions.ts` gives a page. The two files' points were fitted
 * together, by logistic regression, to the tuning sets in `test/search/`.
 */
const points = {
  stretch: 3.7,
  pairs: 5.5,
  order: 1.1,
  section: 7.3,
  row: 3.5,
  partOfName: 0.5,
  name: 5.5,
  /** For a longer name that holds every word of the query. */
  queryInName: 3.5,
  /** For each doubling of a page's own text, since a long rule answers more questions than a short one. */
  substance: 0.8,
  /** The same for a query of three words or more, which says better what it wants. */
  substanceForQuestion: 0.4,
  form: { versioned: 0, plain: -1.3, numbered: -2.8 },
};

/** Reading where words stand is the slow part, so it is done for only this many of the best pages. */
const shortlist = 50;

/** The pages that have any of the keywords, best first. */
export function rank(
  keywords: FoundKeyword[],
  labels: LabelMatch[],
  { listings, names, language }: SearchContext,
): Ranked[] {
  const whole = sum(keywords.map(({ value }) => value));
  const labelled = new Set(labels.flatMap(({ pages }) => [...pages.keys()]));
  const isQuestion = keywords.filter(({ word }) => !language.isVague(word)).length > 2;
  const ranked = textMatches(keywords, listings, names);
  for (const page of ranked) {
    const { listing } = page;
    // Names are indexed as headings.
    if (page.isHeaded)
      page.score += Math.max(...names.of(listing).map((name) => nameScore(name, keywords, whole)));
    if (labelled.has(listing)) page.score += labelScore(labels, listing) / whole;
    page.score += listing.substance * points[isQuestion ? 'substanceForQuestion' : 'substance'];
    page.score += points.form[kinds[listing.kind].form];
  }
  for (const page of ranked.sort((a, b) => b.score - a.score).slice(0, shortlist)) {
    const { stretch, pairs, order } = closeness(
      keywords,
      page.listing,
      names.of(page.listing)[0]!.terms.length,
    );
    page.score += points.stretch * stretch + points.pairs * pairs + points.order * order;
  }
  return ranked.sort((a, b) => b.score - a.score);
}

/** Rewards a page that has a section or a row about just these words. Each word counts for one label. */
function labelScore(labels: LabelMatch[], listing: Listing): number {
  const held = labels
    .filter(({ pages }) => pages.has(listing))
    .map(({ keywords, value, pages }) => ({
      keywords,
      value: value * (pages.get(listing) === 1 ? points.row : points.section),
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

/** Rewards a title or alias that has a keyword, and more if it has them all, or has nothing else. */
function nameScore({ terms, isTitle }: Name, keywords: FoundKeyword[], whole: number): number {
  const met = keywords.flatMap(({ weight, variants }) => {
    const within = variants.filter((variant) => variant.terms.every((term) => terms.includes(term)));
    return within
      .sort((a, b) => b.value - a.value)
      .slice(0, 1)
      .map((variant) => ({ ...variant, weight }));
  });
  if (!met.length) return 0;
  const isWhole = new Set(met.flatMap((variant) => variant.terms)).size === new Set(terms).size;
  const share =
    sum(met.map(({ weight, worth }) => weight * worth)) / sum(keywords.map(({ weight }) => weight));
  const bonus = isWhole ? points.name : met.length === keywords.length ? points.queryInName : 0;
  const score = (points.partOfName * sum(met.map(({ value }) => value))) / whole + bonus * share;
  return score * (isTitle ? 1 : 0.9);
}
