import { posix } from 'node:path';
import type { Image, Link, PhrasingContent } from 'mdast';
import type { MapBlock, Wikilink } from '../../campaign/dialect/nodes.ts';
import type { EditionContext, Entry } from '../entry.ts';
import type { AssetUse, Pin } from '../model.ts';
import type { MapNode } from '../nodes.ts';
import { markOf } from '../withheld.ts';
import { checkReferences } from './check-references.ts';
import { gatherAssets } from './gather-assets.ts';
import { diceOf, isPart, isShown, pinTarget, targetOf } from './linking.ts';
import type { Links } from './links.ts';
import { translator } from '../../language/translator.ts';

export interface References {
  assets: AssetUse[];
  /** A link or picture as it is published. `words` are an ordinary link's own. */
  publish(node: Wikilink | Link | Image, from: Entry, words?: PhrasingContent[]): PhrasingContent[];
  map(node: MapBlock, from: Entry): MapNode | undefined;
}

/** What Obsidian and its themes take from the end of a picture's words: a width, and which side it is on. */
const hints = /(?:(?:^|\|) ?(?:\d+(?:x\d+)?|left|right|center) ?){1,3}$/;

/** Checks every link, picture and map, and gives the ways to publish them. */
export async function resolveReferences(
  context: EditionContext,
  links: Links,
  entries: Entry[],
): Promise<References> {
  const { assets, assetOf } = await gatherAssets(context, checkReferences(context, links, entries));
  const t = translator(context.campaign.config);

  const publish: References['publish'] = (node, from, own) => {
    const [target, asset] = [targetOf(links, node, from), assetOf.get(node)];
    if (node.type === 'wikilink' && node.isOptional && !isPart(target)) return [];
    const dice = diceOf(node, target);
    if (dice) return [{ type: 'dice', value: dice }];
    if (
      node.isInStatblock &&
      target.kind === 'broken' &&
      (node.type === 'image' || (node.type === 'wikilink' && node.embed))
    )
      return [];
    const url = asset?.address ?? ('url' in target ? target.url : undefined);
    const title = node.type === 'wikilink' ? undefined : node.title;
    const typed =
      node.type === 'wikilink' ? links.label(node, from) : node.type === 'image' ? (node.alt ?? '') : '';
    const name = node.type === 'wikilink' ? node.name : node.url;

    // A picture on another host becomes a link, since the site asks no other host for anything.
    if (
      url?.startsWith('/') &&
      target.kind !== 'page' &&
      isShown(node, target.kind === 'file' ? target.file : url)
    ) {
      const words = node.type === 'wikilink' ? (node.words ?? '') : typed;
      const given = words.replace(hints, '');
      const hinted = Number(/\d+/.exec(words.slice(given.length))?.[0]);
      const width = hinted || (node.type === 'image' ? node.width : undefined);
      const alt =
        given ||
        (node.isPortrait
          ? from.page.title
          : node.type === 'wikilink'
            ? posix.parse(name).name.replace(/[-_]+/g, ' ')
            : '');
      return [{ type: 'image', url: asset?.picture?.src ?? url, alt, title, asset, width }];
    }
    const value = typed || (url && node.type === 'image' ? name : '');
    const children: PhrasingContent[] = own ?? (value ? [{ type: 'text', value }] : []);
    if (!url) return children;
    return [
      {
        type: 'link',
        url,
        title,
        children,
        asset,
        page: target.kind === 'page' ? target.entry.page : undefined,
      },
    ];
  };

  /** A pin to a withheld page is left off, since it would give away where that place is. */
  const map: References['map'] = (node, from) => {
    const asset = assetOf.get(node);
    const pins = node.pins.flatMap((pin): Pin[] => {
      const target = pinTarget(links, pin, from);
      if (target?.kind === 'withheld') return [];
      const page = target?.kind === 'page' ? target : undefined;
      const label = pin.label || page?.entry.page.title || (pin.to ?? '');
      const secret = pin.secret ?? markOf(page?.entry.page.withheld);
      return [{ x: pin.x, y: pin.y, label, address: page?.url, ...(secret && { secret }) }];
    });
    return asset && { type: 'map', id: node.id, asset, alt: node.alt || t('A map'), pins };
  };
  return { assets, publish, map };
}
