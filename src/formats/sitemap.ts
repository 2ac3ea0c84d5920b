import { x } from 'xastscript';
import type { Edition } from '../edition/index.ts';
import { chronicleOf } from '../edition/views/chronicle.ts';
import { departmentsOf } from '../edition/views/departments.ts';
import { absolute } from './addresses.ts';
import { xmlDocument } from './xml.ts';

/** The front page, the main indexes, and today's pages. Old versions of a rule are left for a reader to ask for. */
export function sitemap(edition: Edition): string {
  const { config, issues, rules, lore, calculators } = edition;
  const groups = {
    '/issues/': issues,
    '/rules/': rules,
    '/lore/': lore,
    '/calculators/': calculators,
    '/departments/': departmentsOf(edition),
  };
  const addresses = Object.entries(groups).flatMap(([index, pages]) =>
    pages.length > 0 ? [index, ...pages.map(({ address }) => address)] : [],
  );
  if (chronicleOf(edition).length > 0) addresses.push('/chronicle/');
  if (Object.keys(config.glossary).length > 0) addresses.push('/glossary/');
  const urls = ['/', ...addresses, '/archive/'].map((address) =>
    x('url', [x('loc', absolute(address, config))]),
  );
  return xmlDocument(x('urlset', { xmlns: 'http://www.sitemaps.org/schemas/sitemap/0.9' }, urls));
}
