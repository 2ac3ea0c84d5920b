import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import * as routes from '../../base/routes.ts';
import type { Edition } from '../../edition/index.ts';
import { addressesMarked } from '../../edition/site-map.ts';
import { fixedFiles, type Guide } from '../../search/guide.ts';
import { textFile } from '../../search/listing.ts';

/** The most that one visit saves on a reader's device unasked, in bytes as stored. */
export const essentialLimit = 10_000_000;

/** The addresses that matter at the table, most needed first, for as long as they fit the limit. */
export function essentials(
  read: (address: string) => string,
  sizes: Map<string, number>,
  edition: Edition,
): Set<string> {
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

  const { listings }: Guide = JSON.parse(read(routes.searchFiles + fixedFiles.guide));
  const quotations = new Map(
    listings.map((listing) => [listing.address, routes.searchFiles + textFile(listing)]),
  );
  const isQuotation = new Set(quotations.values());
  const banner = new Set(edition.look.banner?.files.map(({ address }) => address));
  take([routes.front, routes.door, routes.search, ...under(routes.bundle)]);
  for (const { address } of edition.look.files) if (!banner.has(address)) take([address]);
  take(under(routes.searchFiles).filter((address) => !isQuotation.has(address)));
  const pages = [
    ...(edition.latest ? [edition.latest.address] : []),
    ...edition.rules.filter(({ repealed }) => !repealed).map(({ address }) => address),
    ...edition.calculators.map(({ address }) => address),
    ...addressesMarked('atTheTable', edition),
    ...edition.rollPages.map(({ address }) => address),
  ];
  for (const page of pages) take([page, quotations.get(page) ?? '']);
  for (const quotation of isQuotation) take([quotation]);
  for (const page of pages) if (chosen.has(page)) take(picturesIn(read(page), page));
  take([...banner]);
  return chosen;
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
