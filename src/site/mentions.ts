import type { Address, Page } from '../edition/model.ts';

/** A page lists this many at most, so that it doesn't grow with the site. */
export const mentionsShown = 20;

/** The index of all a page's mentions, which exists only if the page can't show them all. */
export function allMentionsAddress(page: Page): Address | undefined {
  return page.mentions.length > mentionsShown ? `/mentions${page.address}` : undefined;
}
