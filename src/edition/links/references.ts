import { join, posix } from 'node:path';
import type { Image, Link, Nodes, PhrasingContent } from 'mdast';
import type { MapBlock, Wikilink } from '../../campaign/dialect/nodes.ts';
import { inlineRoll } from '../../campaign/dialect/plug-ins.ts';
import type { Reference } from '../../campaign/dialect/outline.ts';
import { plainText, walk } from '../../campaign/dialect/text.ts';
import { Refusal } from '../../base/problems.ts';
import type { EditionContext, Entry } from '../entry.ts';
import { obtain, once } from '../../base/lazy.ts';
import type { Links } from './links.ts';
import { describeAsset, describeDownload, isPicture, type Asset } from '../media/asset.ts';
import { privateFileProblem } from '../media/private-files.ts';
import type { AssetUse, Pin } from '../model.ts';
import type { MapNode } from '../nodes.ts';
import { markOf } from '../withheld.ts';
import type { Target } from './page-targets.ts';

export interface References {
  assets: AssetUse[];
  /** A link or picture as it is published. `words` are an ordinary link's own. */
  publish(node: Wikilink | Link | Image, from: Entry, words?: PhrasingContent[]): PhrasingContent[];
  map(node: MapBlock, from: Entry): MapNode | undefined;
}

type Linking = Exclude<Reference, { type: 'placement' }>;

/** What Obsidian and its themes take from the end of a picture's words: a width, and which side it is on. */
const hints = /(?:(?:^|\|) ?(?:\d+(?:x\d+)?|left|right|center) ?){1,3}$/;

const isPart = (target: Target): boolean => target.kind === 'page' && Boolean(target.part);

/** A page's name comes first, so that `[[d20]]` may still be a link. */
const diceOf = (node: Linking, target: Target): string | undefined =>
  node.type === 'wikilink' && target.kind === 'broken' ? inlineRoll(node) : undefined;

/** All that is within a secret which no player will ever get. */
function nodesForGmAlone(tree: Nodes): Set<Nodes> {
  const found = new Set<Nodes>();
  walk(tree, (node) => {
    if (node.type !== 'secret' || node.until || node.for || node.yours) return true;
    walk(node, (inner) => void found.add(inner));
    return false;
  });
  return found;
}

/** Checks every link, picture and map, and gathers the files that they use. */
export async function resolveReferences(
  context: EditionContext,
  links: Links,
  entries: Entry[],
): Promise<References> {
  const targetOf = (node: Linking, from: Entry): Target =>
    node.type === 'wikilink'
      ? links.ofWikilink(node, from)
      : links.ofUrl('url' in node ? node.url : node.src, from);
  const isShown = (node: Linking, name: string): boolean =>
    node.type !== 'link' && (node.type !== 'wikilink' || node.embed) && isPicture(name);

  const pinTarget = ({ to }: MapBlock['pins'][number], from: Entry): Target | undefined => {
    const [name = '', heading] = to?.replace(/^\[\[|\]\]$/g, '').split('#') ?? [];
    return to ? links.ofWikilink({ name, heading, embed: false }, from) : undefined;
  };

  const wanted: { node: Linking; entry: Entry; file: string }[] = [];
  for (const entry of entries) {
    const inSecrets = once(() => nodesForGmAlone(entry.reading.tree));
    const check = (target: Target | undefined, at: number | undefined, report = context.report): void => {
      if (target?.kind === 'broken') report(entry.reading.placeAt(at), target.message, target.fix);
    };
    for (const node of entry.reading.references) {
      if (node.type === 'placement') continue;
      const target = targetOf(node, entry);
      if (node.type === 'wikilink' && node.isOptional) {
        if (context.audience === 'gm' && !isPart(target)) {
          const message = `There is no table at "${node.name}${node.heading}", so this roll is left out.`;
          context.warn(
            entry.reading.placeAt(node.at),
            message,
            `Correct the page's name, or put ${node.heading} under the table.`,
          );
        }
        continue;
      }
      if (diceOf(node, target)) continue;
      if (target.kind === 'broken' && target.isFineInSecret && inSecrets().has(node)) continue;
      check(target, node.at, node.isInStatblock ? context.warn : context.report);
      if (node.type === 'mapBlock') {
        for (const pin of node.pins) check(pinTarget(pin, entry), pin.at);
        if (target.kind !== 'broken' && (target.kind !== 'file' || !isPicture(target.file))) {
          const message = `A map needs a picture from the content folder, and "${node.src}" isn't one.`;
          context.report(entry.reading.placeAt(node.at), message, 'Put the picture beside this page.');
          continue;
        }
      }
      if (
        node.isPortrait &&
        ['file', 'page', 'withheld'].includes(target.kind) &&
        !(target.kind === 'file' && isPicture(target.file))
      ) {
        const fix = 'Give the name of a picture in the content folder, such as odo.jpg.';
        context.report(entry.reading.placeAt(node.at), '"image" must be a picture.', fix);
        continue;
      }
      if (target.kind === 'file') wanted.push({ node, entry, file: target.file });
    }
  }

  const described = new Map<string, Promise<Asset>>();
  const outcomes = await Promise.allSettled(
    wanted.map(({ node, file }) => {
      const describe = isShown(node, file) ? describeAsset : describeDownload;
      return obtain(described, `${isShown(node, file)} ${file}`, () =>
        describe(join(context.campaign.root, file)),
      );
    }),
  );
  const assetOf = new Map<Linking, Asset>();
  const uses = new Map<Asset, AssetUse>();
  for (const [index, outcome] of outcomes.entries()) {
    const { node, entry, file } = wanted[index]!;
    if (outcome.status === 'rejected') {
      const message = outcome.reason instanceof Refusal ? outcome.reason.message : `${file} can't be read.`;
      context.report(entry.reading.placeAt(node.at), message, 'Replace the file, or take this out.');
      continue;
    }
    const asset = outcome.value;
    assetOf.set(node, asset);
    const { downloads } = obtain(uses, asset, () => ({ asset, downloads: [] }));
    if (!isShown(node, file) && downloads.at(-1)?.page !== entry.page) {
      downloads.push({ page: entry.page, label: plainText(node) || asset.name });
    }
  }

  const sound = new Set(wanted.flatMap(({ node, file }) => (assetOf.has(node) ? file : [])));
  for (const file of context.audience === 'gm' ? [] : sound) {
    const found = await privateFileProblem(context.campaign.root, file);
    if (found) context.report(found, found.message, found.fix);
  }

  const publish: References['publish'] = (node, from, own) => {
    const [target, asset] = [targetOf(node, from), assetOf.get(node)];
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
      const target = pinTarget(pin, from);
      if (target?.kind === 'withheld') return [];
      const page = target?.kind === 'page' ? target : undefined;
      const label = pin.label || page?.entry.page.title || (pin.to ?? '');
      const secret = pin.secret ?? markOf(page?.entry.page.withheld);
      return [{ x: pin.x, y: pin.y, label, address: page?.url, ...(secret && { secret }) }];
    });
    return asset && { type: 'map', id: node.id, asset, alt: node.alt || 'A map', pins };
  };
  return { assets: [...uses.values()], publish, map };
}
