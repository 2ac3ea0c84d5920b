import { x } from 'xastscript';
import type { Edition } from '../edition/index.ts';
import { xmlDocument } from './feed.ts';
import { absolute } from './issue.ts';

/** The front page, the main indexes, and today's pages. Old versions of a rule are left for a reader to ask for. */
export function sitemap({ config, issues, rules, lore, calculators }: Edition): string {
  const groups = { '/issues/': issues, '/rules/': rules, '/lore/': lore, '/calculators/': calculators };
  const addresses = Object.entries(groups).flatMap(([index, pages]) =>
    pages.length > 0 ? [index, ...pages.map(({ address }) => address)] : [],
  );
  const urls = ['/', ...addresses, '/archive/'].map((address) =>
    x('url', [x('loc', absolute(address, config))]),
  );
  return xmlDocument(x('urlset', { xmlns: 'http://www.sitemaps.org/schemas/sitemap/0.9' }, urls));
}
