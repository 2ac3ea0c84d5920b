import type { Nodes } from 'mdast';
import type { Address, Edition, Page } from '../edition/index.ts';
import { obtain } from '../base/lazy.ts';
import { absolute } from './addresses.ts';
import { squeeze } from './issue.ts';

const pagesByAddress = new WeakMap<Edition, Map<Address, Page>>();

function pageAt(address: Address, edition: Edition): Page | undefined {
  const { issues, rules, lore } = edition;
  const index = (): Map<Address, Page> =>
    new Map([...issues, ...rules, ...lore].map((page) => [page.address, page]));
  return obtain(pagesByAddress, edition, index).get(address);
}

/** Chat programs show no SVG. */
function firstPicture(node: Nodes): Address | undefined {
  const src = node.type === 'image' || node.type === 'map' ? node.asset?.picture?.src : undefined;
  if (src && !src.endsWith('.svg')) return src;
  for (const child of 'children' in node ? node.children : []) {
    const found = firstPicture(child);
    if (found) return found;
  }
  return undefined;
}

/** The Open Graph properties from which a chat makes its preview of a link to `address`. */
export function shareTags(
  { address, title, description }: { address: Address; title: string; description?: string },
  edition: Edition,
): Record<string, string | undefined> {
  const { config } = edition;
  const page = pageAt(address, edition);
  const picture = config.url && page && firstPicture(page.body.tree);
  return {
    'og:type': page ? 'article' : 'website',
    'og:site_name': squeeze(config.title),
    'og:title': squeeze(title),
    'og:description': description,
    'og:url': absolute(address, config),
    'og:image': picture && absolute(picture, config),
  };
}
