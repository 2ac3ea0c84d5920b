import { x } from 'xastscript';
import type { Edition } from '../edition/index.ts';
import { addressesMarked } from '../edition/site-map.ts';
import { absolute } from './addresses.ts';
import { xmlDocument } from './xml.ts';

/** The front page, the main indexes, and today's pages. Old versions of a rule are left for a reader to ask for. */
export function sitemap(edition: Edition): string {
  const urls = addressesMarked('inSitemap', edition).map((address) =>
    x('url', [x('loc', absolute(address, edition.config))]),
  );
  return xmlDocument(x('urlset', { xmlns: 'http://www.sitemaps.org/schemas/sitemap/0.9' }, urls));
}
