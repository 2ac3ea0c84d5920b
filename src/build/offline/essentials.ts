import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { unescape } from 'node:querystring';
import { fileNameOf } from '../../base/address.ts';
import * as routes from '../../base/routes.ts';
import type { Edition } from '../../edition/index.ts';
import { addressesMarked } from '../../edition/site-map.ts';

/** The most that one visit saves on a reader's device unasked, in bytes as stored. */
export const essentialLimit = 10_000_000;

/** The addresses that matter at the table, most needed first, for as long as they fit the limit. */
export function essentials(folder: string, sizes: Map<string, number>, edition: Edition): Set<string> {
  const chosen = new Set<string>();
  let room = essentialLimit;

  /** All of them or none, since half of an index or of the scripts is no use. */
  function take(addresses: string[]): void {
    const wanted = addresses.filter((address) => sizes.has(address) && !chosen.has(address));
    const size = wanted.reduce((sum, address) => sum + (sizes.get(address) ?? 0), 0);
    if (size > room) return;
    room -= size;
    for (const address of wanted) chosen.add(address);
  }

  const under = (start: string): string[] => [...sizes.keys()].filter((address) => address.startsWith(start));

  const read = (address: string): string => readFileSync(join(folder, fileNameOf(address)), 'utf8');

  const search = under(routes.searchFiles);
  // Most of search is the text that results quote, which it can do without, so the pages come before that.
  const bulk = new Set(largestFolder(search, sizes));
  take([routes.front, routes.search, ...under(routes.bundle)]);
  take(search.filter((address) => !bulk.has(address)));
  const pages = [
    ...(edition.latest ? [edition.latest.address] : []),
    ...edition.rules.filter(({ repealed }) => !repealed).map(({ address }) => address),
    ...edition.calculators.map(({ address }) => address),
    ...addressesMarked('atTheTable', edition),
  ];
  for (const page of pages) take([page]);
  for (const address of bulk) take([address]);
  for (const page of pages) if (chosen.has(page)) take(picturesIn(read(page), page));
  return chosen;
}

/** The files of the largest folder inside the search folder. */
function largestFolder(addresses: string[], sizes: Map<string, number>): string[] {
  const folders = Map.groupBy(addresses, (address) => posix.dirname(address) + '/');
  folders.delete(routes.searchFiles);
  const sizeOf = (files: string[]): number => files.reduce((sum, address) => sum + sizes.get(address)!, 0);
  return [...folders.values()].sort((a, b) => sizeOf(b) - sizeOf(a))[0] ?? [];
}

/** Every size of each, as any may be the one that a screen asks for. */
function picturesIn(html: string, page: string): string[] {
  const sources =
    html
      .match(/<(?:img|source) [^>]*>/g)
      ?.join('')
      .match(/(?<= src(?:set)?=")[^"]+/g) ?? [];
  const urls = sources.flatMap((source) => source.split(/,\s+/)).map((source) => source.replace(/ \S+$/, ''));
  return [...new Set(urls.map((url) => unescape(posix.join(page, url))))];
}
