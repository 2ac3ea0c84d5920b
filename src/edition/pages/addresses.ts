import type { Config } from '../../campaign/config.ts';
import { folders } from '../../campaign/page.ts';
import { slug } from '../../base/slug.ts';
import type { Calculators } from '../bodies/calculators.ts';
import { findDepartments } from '../bodies/departments.ts';
import { isCurrent, type Desk } from '../entry.ts';
import { once } from '../../base/lazy.ts';
import type { Address, Edition, Page } from '../model.ts';

const indexes =
  'issues rules rulebook lore calculators chronicle departments glossary screen character archive search';

function fixedAddresses({ tracker, url }: Config): Address[] {
  return [
    '/',
    '/catalog.json',
    ...indexes.split(' ').map((name) => `/${name}/`),
    ...(tracker ? ['/tracker/'] : []),
    ...(url ? ['/rss.xml', '/sitemap.xml'] : []),
  ];
}

/** Tells whether the site has an address that is no source file's own, so that a link to it can be checked. */
export function siteAddresses(desk: Desk, calculators: Calculators): (address: Address) => boolean {
  const { config } = desk.campaign;
  const known = once(() => {
    const addresses = new Set(fixedAddresses(config));
    for (const entry of desk.entries.values()) {
      const { page, version, reading } = entry;
      if (version) addresses.add(version.address).add(`${page.address}history/`);
      if (isCurrent(entry)) {
        for (const { address } of calculators.ofEntry(entry, 'today')) addresses.add(address);
      }
      if (page.kind !== 'issue') continue;
      addresses.add(`/issues/${page.id}.txt`);
      for (const { department, empty } of findDepartments(reading.tree, config.departments)) {
        if (!empty) addresses.add(`/departments/${department.id}/`);
      }
    }
    return addresses;
  });
  return (address) => known().has(address);
}

/** The old addresses that lead on to a page. One that a page still has, or that two claim, is a problem. */
export function findRedirects({ entries, report }: Desk): Edition['redirects'] {
  const owners = new Map<Address, { page: Page; file: string }>();
  for (const { page, source } of entries.values()) owners.set(page.address, { page, file: source.file });
  const redirects: Edition['redirects'] = [];
  for (const { page, source } of entries.values()) {
    for (const old of source.fields.formerly) {
      const id = slug(old.split('/').findLast(Boolean) ?? '');
      const from = `/${folders[page.kind]}/${id}/`;
      const owner = owners.get(from);
      if (id && !owner) {
        owners.set(from, { page, file: source.file });
        redirects.push({ from, to: page });
      } else if (owner?.page !== page) {
        const message = owner
          ? `"${old}" is also an id of ${owner.file}.`
          : `"${old}" can't have been an id.`;
        report(source.placeOf('formerly'), message, 'Take it out of "formerly".');
      }
    }
  }
  return redirects;
}
