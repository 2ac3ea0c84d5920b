import type { Heading } from 'mdast';
import { readText, type Reading } from '../../campaign/dialect/read.ts';
import { plainText, walk } from '../../campaign/dialect/text.ts';
import type { SourcePage } from '../../campaign/page.ts';
import { slug } from '../../base/slug.ts';
import { obtain } from '../../base/lazy.ts';

const anchorsOf = new WeakMap<Reading, Map<string, { id: string; heading?: Heading }>>();

/** Anchors differ between tools only in their hyphens and dots. */
function loosely(anchor: string): string {
  return slug(anchor).replace(/[-.]/g, '');
}

/** A heading, table or row of a text, by its words or its anchor. */
export function findAnchor(reading: Reading, typed: string): { id: string; heading?: Heading } | undefined {
  const anchors = obtain(anchorsOf, reading, () => {
    const found = new Map<string, { id: string; heading?: Heading }>();
    walk(reading.tree, (node) => {
      if (!('id' in node) || !node.id) return node.type !== 'paragraph';
      const anchor = { id: node.id, heading: node.type === 'heading' ? node : undefined };
      found.set(node.id, anchor);
      obtain(found, loosely(node.id), () => anchor);
      return node.type === 'table';
    });
    return found;
  });
  return anchors.get(slug(typed)) ?? anchors.get(loosely(typed));
}

/** Whether the GM has such a heading anywhere in a file, be it secret or not. */
export function hasAnchorForGm(source: SourcePage, typed: string): boolean {
  return findAnchor(readText(source, { forGm: true, isPublished: () => false }), typed) !== undefined;
}

export function headingWords({ headings }: Reading): string[] {
  return headings.map((heading) => plainText(heading));
}

/** The start of the anchors of a rule that another page prints. Its title has this very anchor. */
export function printedAnchor(ruleId: string): string {
  return `rule-${ruleId}`;
}
