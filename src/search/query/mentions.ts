import { obtain } from '../../base/lazy.ts';
import type { Listing } from '../guide.ts';
import type { FoundKeyword } from './lookup.ts';
import type { Names } from './names.ts';
import { sum } from './sum.ts';

export interface Match {
  listing: Listing;
  /** The summed value of the keywords that the page has. */
  held: number;
  score: number;
  /** Whether one of them is in a heading. */
  isHeaded: boolean;
}

/**
 * What a page gets if it has every keyword. The `common` points are shared out among them whatever their rarity, since
 * the rarest word of a question is often its least apt, and the `rare` points by it.
 */
const points = {
  common: { presence: 4.3, bm25: 6.1 },
  rare: { bm25: 1, mentions: 3, heading: 3 },
};

const bm25 = { saturation: 2, length: 0.45, heading: 4 };

/** How many mentions earn half of their points. */
const manyMentions = 6;

/** A keyword counts in its best variant, and for this much in any other. */
const furtherVariant = 0.05;

/** The pages that have any of the keywords, in the order of `listings`, scored by how often they use them. */
export function textMatches(keywords: FoundKeyword[], listings: Listing[], names: Names): Match[] {
  const usualLength = sum(listings.map(({ length }) => length)) / listings.length;
  const [weights, values] = [
    sum(keywords.map(({ weight }) => weight)),
    sum(keywords.map(({ value }) => value)),
  ];
  const matches = new Map<Listing, Match>();
  for (const { weight, variants, isDenied } of keywords) {
    const best = new Map<Listing, Match>();
    for (const { terms, postings, value, worth } of variants)
      postings.forEach(({ prose, heading }, listing) => {
        // Only one heading counts, or a page of many entries would always win.
        // A section on water won't say what happens without it, but a whole page on it will.
        const headed = Number(heading.length > 0 && (!isDenied || names.isOf(listing, terms)));
        const mentions = prose.length + heading.length;
        const length = 1 - bm25.length + (bm25.length * listing.length) / usualLength;
        const count = (isDenied ? mentions : prose.length) / length + bm25.heading * headed;
        const frequency = count / (count + bm25.saturation);
        const common = points.common.presence + points.common.bm25 * frequency;
        const rare =
          points.rare.bm25 * frequency +
          (points.rare.mentions * mentions) / (mentions + manyMentions) +
          points.rare.heading * headed;

        const page = matchIn(best, listing);
        page.held = Math.max(page.held, value);
        const score = (common * weight * worth) / weights + (rare * value) / values;
        page.score = Math.max(page.score, score) + furtherVariant * Math.min(page.score, score);
        page.isHeaded ||= heading.length > 0;
      });
    for (const { listing, held, score, isHeaded } of best.values()) {
      const page = matchIn(matches, listing);
      page.held += held;
      page.score += score;
      page.isHeaded ||= isHeaded;
    }
  }
  return listings.flatMap((listing) => matches.get(listing) ?? []);
}

function matchIn(matches: Map<Listing, Match>, listing: Listing): Match {
  return obtain(matches, listing, () => ({ listing, held: 0, score: 0, isHeaded: false }));
}
