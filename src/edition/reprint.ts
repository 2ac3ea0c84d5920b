import type { FootnoteDefinition, Heading, Nodes, Root, RootContent } from 'mdast';
import { memoize } from '../base/lazy.ts';
import { walk } from '../campaign/dialect/text.ts';

/** A tree with `change` applied to each node, innermost first. Whatever doesn't change is shared, not copied. */
function mapTree<Node extends Nodes>(node: Node, change: (node: Nodes) => Nodes): Node {
  if (!('children' in node)) return change(node) as Node;
  const children = node.children.map((child) => mapTree(child, change));
  return change(
    children.some((child, index) => child !== node.children[index]) ? ({ ...node, children } as Nodes) : node,
  ) as Node;
}

/** A tree fit to stand in another page: its anchors and footnotes get a prefix, and its top headings `depth`. */
export function reprint(tree: Root, { prefix, depth }: { prefix: string; depth: number }): Root {
  let top = 6;
  walk(tree, (node) => {
    if (node.type === 'heading') top = Math.min(top, node.depth);
    return node.type !== 'paragraph' && node.type !== 'table';
  });
  const prefixed = (id: string | undefined): string => `${prefix.replace(/-$/, '')}-${id}`;
  return mapTree(tree, (node) => {
    switch (node.type) {
      case 'heading':
        return {
          ...node,
          id: prefixed(node.id),
          depth: Math.min(6, node.depth - top + depth) as Heading['depth'],
        };
      case 'footnoteReference':
      case 'footnoteDefinition':
        return { ...node, identifier: prefixed(node.identifier) };
      default:
        return node.id ? { ...node, id: prefixed(node.id) } : node;
    }
  });
}

/** A tree's footnotes by their identifiers. They all stand at its top level. */
export const footnotesOf = memoize((tree: Root) => {
  const notes = tree.children.filter((node) => node.type === 'footnoteDefinition');
  return new Map(notes.map((note) => [note.identifier, note]));
});

/** Some of a tree's blocks as a tree of their own, with the footnotes that they use. */
export function withFootnotes(blocks: RootContent[], whole: Root): Root {
  const notes = footnotesOf(whole);
  const children = new Set<RootContent | FootnoteDefinition>(blocks);
  for (const block of notes.size > 0 ? children : []) {
    walk(block, (node) => {
      const note = node.type === 'footnoteReference' && notes.get(node.identifier);
      if (note) children.add(note);
    });
  }
  return { type: 'root', children: [...children] };
}
