import { decideFates } from '../../campaign/dialect/fates.ts';
import type { Hidden } from '../../campaign/dialect/hidden.ts';
import { findSigns } from '../../campaign/dialect/signs/index.ts';
import { textsOf } from '../../campaign/facts/markdown.ts';
import type { Campaign, SourcePage } from '../../campaign/page.ts';
import { memoize } from '../../base/lazy.ts';
import { findStanding } from '../../edition/pages/standing.ts';
import { secretWords, withAnnouncement } from '../secrets-review.ts';

/** What one reader has of a page that not everyone has: all of it, or these passages. */
export interface Share {
  page: SourcePage;
  isWhole: boolean;
  passages: { text: string; until?: string }[];
}

const hiddenIn = memoize(({ text, bodyStart }: SourcePage): Hidden[] =>
  /(?:for|until)\s*=|\|\s*for/i.test(text) ? findSigns(text, bodyStart, () => {}).hidden : [],
);

/** All that a reader has beyond everyone's edition, as the GM wrote it. */
export function sharesOf(campaign: Campaign, reader: string): Share[] {
  const { withheld, onlyFor, isPublished, readersOf } = findStanding(campaign, () => {}, reader);
  const passagesIn = (source: SourcePage): Share['passages'] => {
    const fates = decideFates(hiddenIn(source), { forGm: false, reader, isPublished, readersOf });
    const isCut = (span: Hidden): boolean => (fates.get(span) ?? 'cut') === 'cut';
    return [...fates]
      .filter(([, fate]) => typeof fate === 'object')
      .map(([span]) => ({ text: secretWords(source, span, isCut), until: span.until }));
  };
  return withAnnouncement(campaign)
    .filter((page) => !withheld.has(page))
    .map((page) => ({ page, isWhole: onlyFor.has(page), passages: textsOf(page).flatMap(passagesIn) }))
    .filter(({ isWhole, passages }) => isWhole || passages.length > 0);
}
