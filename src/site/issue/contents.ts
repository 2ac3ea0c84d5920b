import type { Heading, Root } from 'mdast';
import { toString } from 'mdast-util-to-string';

export interface Entry {
  anchor: string;
  title: string;
  /** The headings directly under it. */
  parts: Entry[];
}

/** An issue's top two levels of headings, its printed rules' titles among them. */
export function contentsOf(tree: Root): Entry[] {
  const headings = tree.children
    .map((node) => (node.type === 'printedRule' ? node.children[0] : node))
    .filter((node): node is Heading => node?.type === 'heading' && node.depth <= 3);
  const contents: Entry[] = [];
  for (const heading of headings) {
    const entry = { anchor: `#${heading.id}`, title: toString(heading), parts: [] };
    const siblings = (heading.depth === 3 && contents.at(-1)?.parts) || contents;
    if (entry.title) siblings.push(entry);
  }
  return contents;
}
