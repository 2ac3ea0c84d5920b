import type { MapBlock } from '../../campaign/dialect/nodes.ts';
import type { Reference } from '../../campaign/dialect/outline.ts';
import { inlineRoll } from '../../campaign/dialect/plug-ins.ts';
import type { Entry } from '../entry.ts';
import { isPicture } from '../media/file-types.ts';
import type { Links } from './links.ts';
import type { Target } from './page-targets.ts';

/** A link, picture or map in a text. */
export type Linking = Exclude<Reference, { type: 'placement' }>;

export const targetOf = (links: Links, node: Linking, from: Entry): Target =>
  node.type === 'wikilink'
    ? links.ofWikilink(node, from)
    : links.ofUrl('url' in node ? node.url : node.src, from);

export const isShown = (node: Linking, name: string): boolean =>
  node.type !== 'link' && (node.type !== 'wikilink' || node.embed) && isPicture(name);

export const pinTarget = (
  links: Links,
  { to }: MapBlock['pins'][number],
  from: Entry,
): Target | undefined => {
  const [name = '', heading] = to?.replace(/^\[\[|\]\]$/g, '').split('#') ?? [];
  return to ? links.ofWikilink({ name, heading, embed: false }, from) : undefined;
};

export const isPart = (target: Target): boolean => target.kind === 'page' && Boolean(target.part);

/** A page's name comes first, so that `[[d20]]` may still be a link. */
export const diceOf = (node: Linking, target: Target): string | undefined =>
  node.type === 'wikilink' && target.kind === 'broken' ? inlineRoll(node) : undefined;
