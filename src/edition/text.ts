import type { Nodes, Root, PhrasingContent, RootContent } from 'mdast';
import type { Wikilink } from '../campaign/dialect/nodes.ts';
import { plainText, walk } from '../campaign/dialect/text.ts';

export { plainText, walk };

const excerptLength = 200;

/** The opening words of a text, up to a sentence's end if one is near. It skips headings, callouts and pictures. */
export function excerpt(tree: Root, label?: (link: Wikilink) => string): string {
  const withoutAsides = (node: Nodes): Nodes => {
    if (!('children' in node)) return node;
    const kept = node.children.filter(
      (child) => !['secret', 'image'].includes(child.type) && !('embed' in child && child.embed),
    );
    return { ...node, children: kept.map(withoutAsides) } as Nodes;
  };
  let text = '';
  walk(tree, (node) => {
    if (node.type === 'paragraph' && text.length < 60) {
      // A list's items often have no stop of their own.
      const joint = /[\p{L}\p{N}]$/u.test(text) ? ' · ' : ' ';
      text = [text, plainText(withoutAsides(node), label).trim()].filter(Boolean).join(joint);
    }
    return (
      text.length < 60 &&
      ['root', 'list', 'listItem', 'blockquote', 'embed', 'printedRule'].includes(node.type)
    );
  });
  if (text.length <= excerptLength) return text;
  const start = text.slice(0, excerptLength).toWellFormed();
  return /^.{80,}[.!?]["”’)]?(?= )/.exec(start)?.[0] ?? `${start.replace(/[\s,;:]+\S*$/, '')}…`;
}

const phrasing =
  /^(?:text|html|break|emphasis|strong|delete|inlineCode|link|image|wikilink|footnoteReference|term|dice)$/;

/** Whether a node stands among words rather than between blocks. An HTML tag or a secret may do either. */
export function isPhrasing(node: RootContent): node is PhrasingContent {
  if (node.type === 'secret') return !node.block;
  if (node.type === 'element')
    return !node.component?.block && node.tag !== 'details' && node.tag !== 'summary';
  return phrasing.test(node.type);
}

/** How many letters wide a table is at the least: each column's longest word, and two more for its padding. */
export function leastWidth(rows: string[][]): number {
  const widths: number[] = [];
  for (const cells of rows) {
    for (const [column, cell] of cells.entries()) {
      for (const word of cell.split(' ')) widths[column] = Math.max(widths[column] ?? 0, word.length + 2);
    }
  }
  return widths.reduce((sum, width) => sum + width, 0);
}
