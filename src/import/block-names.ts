import type { Parents, Root, RootContent } from 'mdast';
import { isPhrasing } from '../edition/text.ts';
import { paragraph, text } from './nodes.ts';
import { hasShown, isPrivate, rewrite } from './tree.ts';

/** Moves Obsidian's names for blocks from the empty text that the parser leaves them on to the blocks themselves. */
export function takeBlockNames(parent: Parents): void {
  let before: RootContent | undefined;
  for (const node of parent.children) {
    const line = node.type === 'table' ? node.children.at(-1)!.children : [node];
    const name = line
      .flatMap((part): RootContent[] => ('children' in part ? part.children : []))
      .find((part) => part.type === 'text' && part.data?.blockName)?.data?.blockName;
    if ('children' in node && !name) takeBlockNames(node);
    // On the line right under a table, a name is parsed as one more row.
    if (name && node.type === 'table' && node.children.length > 1 && line.every(isEmpty)) node.children.pop();
    const endsQuote = parent.type === 'blockquote' && node === parent.children.at(-1);
    const named = endsQuote ? parent : isEmpty(node) ? before : node;
    if (name && named && !isPhrasing(node)) named.data = { ...named.data, blockName: name };
    before = node;
  }
}

function isEmpty(node: RootContent): boolean {
  if (node.type === 'text') return !node.value.trim();
  return (node.type === 'paragraph' || node.type === 'tableCell') && node.children.every(isEmpty);
}

function isNamed(node: RootContent): boolean {
  return !!node.data?.blockName && !/^(?:text|heading|tableCell)$/.test(node.type);
}

/** The names of the blocks that players get some of. */
export function shownBlockNames(parent: Parents): string[] {
  return parent.children.flatMap((node) => [
    ...(isNamed(node) && hasShown(node) ? [node.data!.blockName!] : []),
    ...('children' in node && !isPrivate(node) && node.type !== 'footnoteDefinition'
      ? shownBlockNames(node)
      : []),
  ]);
}

/** Puts the names back in the text: at the end of a paragraph, and on a line of its own after any other block. */
export function writeBlockNames(tree: Root): void {
  rewrite(tree, (node) => {
    if (!isNamed(node)) return undefined;
    const name = node.data!.blockName!;
    if (node.type !== 'paragraph') return [node, paragraph(name)];
    return { ...node, children: [...node.children, text(` ${name}`)] };
  });
}
