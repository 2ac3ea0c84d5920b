import type { Nodes, RootContent } from 'mdast';
import { readText, type Reading } from '../../campaign/dialect/read.ts';
import { plainText, walk } from '../../campaign/dialect/text.ts';
import type { SourcePage } from '../../campaign/page.ts';
import { slug } from '../../base/slug.ts';
import { memoize, obtain } from '../../base/lazy.ts';

/** A place in a text that a link can lead to. */
export interface Anchor {
  id: string;
  /** What an embed of it shows: a heading, which stands for its section, or a named block. */
  part?: RootContent;
}

/** Whether what follows a link's `#` is the name of a block, such as `^the-oath`. */
export function isBlockName(typed: string | undefined): boolean {
  return typed?.startsWith('^') ?? false;
}

/** An anchor without hyphens and dots, so that one copied from GitHub or Obsidian matches ours. */
function loosely(anchor: string): string {
  return slug(anchor).replace(/[-.]/g, '');
}

const anchorsOf = memoize(({ tree }: Reading) => {
  const found = new Map<string, Anchor>();
  const noteNames = ({ id = '', blockNames = [] }: Nodes, part: RootContent): void => {
    for (const name of blockNames) obtain(found, name, () => ({ id, part }));
  };
  walk(tree, (node) => {
    if (node.type !== 'root') noteNames(node, node);
    if (node.type === 'list') {
      // An item is shown as a list of one, and keeps its number.
      for (const [index, item] of node.children.entries()) {
        const start = (node.start ?? 1) + index;
        noteNames(item, { type: 'list', ordered: node.ordered, start, children: [item] });
      }
    } else if (node.id && ['heading', 'table', 'tableRow'].includes(node.type)) {
      const anchor = { id: node.id, part: node.type === 'heading' ? node : undefined };
      found.set(node.id, anchor);
      obtain(found, loosely(node.id), () => anchor);
    }
    return !['paragraph', 'heading', 'tableRow'].includes(node.type);
  });
  return found;
});

/** A heading, table or row of a text by its words or its anchor, or a block by its name. */
export function findAnchor(reading: Reading, typed: string): Anchor | undefined {
  const anchors = anchorsOf(reading);
  if (isBlockName(typed)) return anchors.get(typed.toLowerCase());
  return anchors.get(slug(typed)) ?? anchors.get(loosely(typed));
}

/** Whether the GM has such a heading or block anywhere in a file, be it secret or not. */
export function hasAnchorForGm(source: SourcePage, typed: string): boolean {
  return findAnchor(readText(source, { forGm: true, isPublished: () => false }), typed) !== undefined;
}

/** What the GM may have meant by a heading or block that a text lacks. */
export function anchorsLike(typed: string, reading: Reading): string[] {
  if (!isBlockName(typed)) return reading.headings.map((heading) => plainText(heading));
  return [...anchorsOf(reading).keys()].filter(isBlockName);
}

/** The anchor of a rule's title in an issue that prints it, and the prefix of the anchors within it. */
export function printedAnchor(ruleId: string): string {
  return `rule-${ruleId}`;
}
