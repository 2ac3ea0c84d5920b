import type { Nodes, Paragraph, Root, RootContent } from 'mdast';
import { paragraph } from '../../nodes.ts';
import { runsOf } from '../../runs.ts';
import { weights } from '../../patterns.ts';
import { isPrivate, lineOf, rewrite } from '../../tree.ts';

/**
 * Makes a paragraph of each line that `<br>` ended, as the text reader does, so that a heading or a list typed
 * that way can be found. Each gets the size of its smallest type, against that of most of the text.
 */
export function splitLines(tree: Root): void {
  const bodySize = [...Map.groupBy(sizedText(tree, weights.body), ({ size }) => size)]
    .map(([size, texts]) => ({ size, length: texts.reduce((sum, { length }) => sum + length, 0) }))
    .sort((a, b) => b.length - a.length)[0]?.size;
  tree.children = tree.children.flatMap((block): RootContent[] =>
    block.type === 'paragraph' ? linesOf(block) : [block],
  );
  for (const block of tree.children) {
    if (block.type !== 'paragraph') continue;
    const least = sizedText(block, weights.body).reduce((size, text) => Math.min(size, text.size), Infinity);
    block.data = { ...block.data, size: least === Infinity ? 1 : least / (bodySize ?? least) };
  }
}

export function dropSizes(tree: Root): void {
  rewrite(tree, (node) => (node.type === 'element' && node.tag === 'size' ? node.children : undefined));
}

export function linesOf(block: Paragraph): Paragraph[] {
  let attached = false;
  return runsOf(block.children, (before) => before.type !== 'break').flatMap((run) => {
    const children = run.filter(({ type }) => type !== 'break');
    const line = paragraph(children, { ...block.data, attached });
    attached = children.some((node) => node.type !== 'text' || node.value.trim());
    return attached ? line : [];
  });
}

function sizedText(node: Nodes, size: number): { size: number; length: number }[] {
  if (node.type === 'text')
    return /[\p{L}\p{N}]/u.test(node.value) ? [{ size, length: node.value.length }] : [];
  const isAside = node.type === 'link' && /^\W*top\W*$/i.test(lineOf(node));
  if (!('children' in node) || isPrivate(node) || isAside || node.type === 'heading') return [];
  return node.children.flatMap((child) =>
    sizedText(child, node.type === 'element' ? (node.data?.size ?? size) : size),
  );
}
