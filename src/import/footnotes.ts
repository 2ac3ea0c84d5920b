import type { FootnoteDefinition, Nodes, Root } from 'mdast';
import { walk } from '../campaign/dialect/text.ts';

/** The first definition of each footnote in a text. */
export function footnotesIn(tree: Root): Map<string, FootnoteDefinition> {
  const definitions = new Map<string, FootnoteDefinition>();
  walk(tree, (node) => {
    if (node.type === 'footnoteDefinition' && !definitions.has(node.identifier))
      definitions.set(node.identifier, node);
  });
  return definitions;
}

/** The footnotes that a text refers to, itself or through other footnotes. */
export function footnotesUsed(tree: Root, definitions = footnotesIn(tree)): Set<FootnoteDefinition> {
  const used = new Set<FootnoteDefinition>();
  const gather = (node: Nodes): boolean => {
    const definition = node.type === 'footnoteReference' && definitions.get(node.identifier);
    if (definition) used.add(definition);
    return node.type !== 'footnoteDefinition';
  };
  walk(tree, gather);
  for (const { children } of used) for (const block of children) walk(block, gather);
  return used;
}

/** Gives each part of a text a copy of the footnotes that it uses. Those that none uses go to the first. */
export function shareFootnotes({ children }: Root, parts: Root[]): void {
  const all = children.filter((block) => block.type === 'footnoteDefinition');
  const definitions = footnotesIn({ type: 'root', children: all });
  const unused = new Set(all);
  for (const part of parts) {
    for (const definition of footnotesUsed(part, definitions)) {
      part.children.push(structuredClone(definition));
      unused.delete(definition);
    }
  }
  for (const definition of unused) parts[0]?.children.push(definition);
}
