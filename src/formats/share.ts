import type { Root } from 'mdast';
import type { Address, Edition, Page } from '../edition/index.ts';
import { walk } from '../edition/text.ts';
import { memoize } from '../base/lazy.ts';
import { doorLink } from '../base/door.ts';
import { absolute } from './addresses.ts';
import { cardOf } from './cards/index.ts';
import { portraitCopy } from './cards/portraits.ts';
import { squeeze } from './issue.ts';

const pagesByAddress = memoize(({ pages }: Edition) => new Map(pages.map((page) => [page.address, page])));

/** The first picture of a text that a chat program can show, which an SVG is not. */
function firstPicture(tree: Root): Address | undefined {
  let found: Address | undefined;
  walk(tree, (node) => {
    const src = node.type === 'image' || node.type === 'map' ? node.asset?.picture?.src : undefined;
    if (!src?.endsWith('.svg')) found ??= src;
    return !found;
  });
  return found;
}

/** A page's own picture for a chat: its `image`, or else the first in its text. */
export function pictureOf(page: Page, edition: Edition): Address | undefined {
  const { image, body } = page;
  const own = portraitCopy(page, edition)?.address ?? image?.asset?.picture?.src ?? image?.src;
  return own && !/\.svg$/i.test(own) ? own : firstPicture(body.tree);
}

/** The Open Graph properties from which a chat makes its preview of a link to `address`. */
export function shareTags(
  { address, title, description }: { address: Address; title: string; description?: string },
  edition: Edition,
): Record<string, string | undefined> {
  const { config } = edition;
  // A phone's Share button may send this in place of the page's own address.
  if (config.private) return { 'og:url': config.url && doorLink(config.url, address) };
  const page = pagesByAddress(edition).get(address);
  const picture = config.url && ((page && pictureOf(page, edition)) ?? cardOf(page, edition).address);
  return {
    'og:type': page ? 'article' : 'website',
    'og:site_name': squeeze(config.title),
    'og:title': squeeze(title),
    'og:description': description,
    'og:url': absolute(address, config),
    'og:image': picture && absolute(picture, config),
  };
}
