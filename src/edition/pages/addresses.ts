import { addressOf } from '../../base/address.ts';
import { kinds, listedKinds, pageAddress } from '../../base/kinds.ts';
import * as routes from '../../base/routes.ts';
import type { Config } from '../../campaign/config.ts';
import { slug } from '../../base/slug.ts';
import type { Calculators } from '../bodies/calculators.ts';
import { findDepartments } from '../bodies/departments.ts';
import { isCurrent, type EditionContext } from '../entry.ts';
import { obtain, once } from '../../base/lazy.ts';
import type { Address, Edition, Page, Rule } from '../model.ts';
import { isOnOpenWeb } from '../open-web.ts';

/** The addresses that a site has whatever its pages are. */
function fixedAddresses(config: Config): Address[] {
  const absent = [
    routes.door,
    routes.sealedLists,
    ...(config.tracker ? [] : [routes.tracker]),
    ...(isOnOpenWeb(config) ? [] : [routes.feed, routes.sitemap]),
  ];
  const folders = [routes.media, routes.searchFiles, routes.bundle];
  return [
    ...Object.values(routes).filter(
      (route) => !route.includes('[') && ![...absent, ...folders].includes(route),
    ),
    ...listedKinds.map((kind) => addressOf(routes.plainList, kinds[kind])),
    addressOf(routes.chronicle, {}),
  ];
}

/** Tells whether the site has an address that is no source file's own, so that a link to it can be checked. */
export function siteAddresses(
  context: EditionContext,
  calculators: Calculators,
): (address: Address) => boolean {
  const { config } = context.campaign;
  const known = once(() => {
    const addresses = new Set(fixedAddresses(config));
    for (const entry of context.entries.values()) {
      const { page, version, reading } = entry;
      if (version) addresses.add(version.address).add(addressOf(routes.history, page));
      if (isCurrent(entry)) {
        for (const { address } of calculators.ofEntry(entry, 'today')) addresses.add(address);
      }
      if ('group' in page && page.group) addresses.add(addressOf(routes.kindList, page.group));
      if (page.kind !== 'issue') continue;
      addresses.add(addressOf(routes.plainText, page));
      for (const { department, empty } of findDepartments(reading.tree, config.departments)) {
        if (!empty) addresses.add(addressOf(routes.department, department));
      }
    }
    return addresses;
  });
  return (address) => known().has(address);
}

/** The old addresses that lead on to a page. One that a page still has, or that two claim, is a problem. */
export function findRedirects({ entries, report }: EditionContext, rules: Rule[]): Edition['redirects'] {
  const owners = new Map<Address, { page: Page; file: string }>();
  for (const { page, source } of entries.values()) owners.set(page.address, { page, file: source.file });
  const redirects: Edition['redirects'] = [];
  const formerIds = new Map<Page | undefined, string[]>();
  for (const { page, source } of entries.values()) {
    for (const old of source.fields.formerly) {
      const id = slug(old.split('/').findLast(Boolean) ?? '');
      const from = pageAddress({ kind: page.kind, id });
      const owner = owners.get(from);
      if (id && !owner) {
        owners.set(from, { page, file: source.file });
        redirects.push({ from, to: page });
        obtain(formerIds, page, () => []).push(id);
      } else if (owner?.page !== page) {
        const message = owner
          ? `"${old}" is also an id of ${owner.file}.`
          : `"${old}" can't have been an id.`;
        report(source.placeOf('formerly'), message, 'Take it out of "formerly".');
      }
    }
  }
  return [...redirects, ...ruleRedirects(rules, formerIds)];
}

/** A rule's history, versions and calculator have its id in their addresses, and a version has its issue's too. */
function ruleRedirects(rules: Rule[], formerIds: Map<Page | undefined, string[]>): Edition['redirects'] {
  const calculators = new Set(rules.flatMap((rule) => rule.calculators.map(({ name }) => name)));
  return rules.flatMap((rule) => {
    const former = formerIds.get(rule) ?? [];
    const lead = (from: Address, address: Address): Edition['redirects'] =>
      from === address ? [] : [{ from, to: { address, title: rule.title } }];
    const own = rule.calculators.find(({ name }) => name === rule.id);
    return [rule.id, ...former].flatMap((id) => [
      ...lead(addressOf(routes.history, { id }), addressOf(routes.history, rule)),
      ...(own && !calculators.has(id) ? lead(addressOf(routes.calculator, { name: id }), own.address) : []),
      ...rule.versions.flatMap(({ id: current, issue, address }) =>
        [current, ...(formerIds.get(issue) ?? [])].flatMap((version) =>
          lead(addressOf(routes.version, { id, version }), address),
        ),
      ),
    ]);
  });
}
