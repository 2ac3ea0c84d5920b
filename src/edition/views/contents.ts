import type { Root } from 'mdast';
import { toString } from 'mdast-util-to-string';

export interface ContentsEntry {
  anchor: string;
  title: string;
  author?: string;
  /** The headings directly under it. */
  parts: ContentsEntry[];
}

/** An issue's top two levels of headings, its printed rules' titles among them. */
export function contentsOf({ children }: Root): ContentsEntry[] {
  const contents: ContentsEntry[] = [];
  let department: ContentsEntry | undefined;
  for (const [index, node] of children.entries()) {
    const heading = node.type === 'printedRule' ? node.children[0] : node;
    if (heading?.type !== 'heading' || heading.depth > 3 || !toString(heading)) continue;
    const next = children[index + 1];
    const byline = next?.type === 'byline' ? toString(next) : undefined;
    const author = node.type === 'printedRule' ? node.version.author : byline;
    const entry = { anchor: `#${heading.id}`, title: toString(heading), author, parts: [] };
    ((heading.depth === 3 && department?.parts) || contents).push(entry);
    if (heading.depth < 3) department = entry;
  }
  return contents;
}
