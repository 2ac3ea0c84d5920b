import type { Nodes, PhrasingContent } from 'mdast';

/** Whether a paragraph's lines were plainly wrapped to a width, and so end nowhere in particular. */
export function isWrapped(text: string): boolean {
  return /^.{50,100}(?<![.!?:])\n\p{Ll}/mu.test(text);
}

/** Phrasing with a break wherever the file has a new line, as Obsidian shows it. */
export function withLineBreaks(nodes: PhrasingContent[]): PhrasingContent[] {
  return nodes.flatMap((node): PhrasingContent | PhrasingContent[] => {
    if ('children' in node) return { ...node, children: withLineBreaks(node.children as PhrasingContent[]) };
    if (node.type !== 'text' || !node.value.includes('\n')) return node;
    return node.value
      .split(/(\n)/)
      .flatMap((value): PhrasingContent[] =>
        value === '\n' ? [{ type: 'break' }] : value ? [{ type: 'text', value }] : [],
      );
  });
}

/** A node's words with their new lines. */
export function linesIn(node: Nodes): string {
  if ('children' in node) return node.children.map(linesIn).join('');
  return node.type === 'wikilink' ? (node.words ?? node.name) : 'value' in node ? node.value : '';
}
