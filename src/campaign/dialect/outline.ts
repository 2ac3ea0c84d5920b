import type { Heading, Image, Link, Root, Table } from 'mdast';
import { slug } from '../../base/slug.ts';
import type { CalculatorBlock, Element, MapBlock, Placement, Wikilink } from './nodes.ts';
import { plainText, walk } from './text.ts';

/** A node that names something outside itself. */
export type Reference = Wikilink | Link | Image | Placement | MapBlock;

export interface Outline {
  headings: Heading[];
  references: Reference[];
  calculators: CalculatorBlock[];
  namedTables: Table[];
  rollTables: Table[];
  components: Element[];
}

/**
 * Lists what the edition needs of a tree. On the way it gives headings, tables and rows their anchors, and makes
 * headings start at depth 2 and skip no depth. A first heading that only repeats the title is dropped.
 */
export function outline(tree: Root, title: string): Outline {
  const [first] = tree.children;
  if (first?.type === 'heading' && first.depth === 1 && slug(plainText(first)) === slug(title))
    tree.children.shift();

  const found: Outline = {
    headings: [],
    references: [],
    calculators: [],
    namedTables: [],
    rollTables: [],
    components: [],
  };
  const uses = new Map<string, number>();
  const unique = (wanted: string): string => {
    const count = (uses.get(wanted) ?? 0) + 1;
    uses.set(wanted, count);
    return count === 1 ? wanted : unique(`${wanted}-${count}`);
  };
  const depths: number[] = [];
  let namedBlocks = 0;
  let maps = 0;

  walk(tree, (node) => {
    // No slug has an underscore, so a block never takes a heading's anchor.
    if (node.blockNames) node.id = `block_${++namedBlocks}`;
    switch (node.type) {
      case 'heading':
        while ((depths.at(-1) ?? 0) >= node.depth) depths.pop();
        node.depth = Math.min(depths.push(node.depth) + 1, 6) as Heading['depth'];
        node.id = unique(slug(plainText(node)) || 'section');
        found.headings.push(node);
        break;
      case 'table':
        if (node.roll) found.rollTables.push(node);
        if (node.name) found.namedTables.push(node);
        node.id = unique(node.name ? `table-${slug(node.name)}` : 'table');
        for (const row of node.children.slice(1)) {
          row.id = unique(`row-${slug(plainText(row.children[0] ?? row).slice(0, 40))}`);
        }
        break;
      case 'element':
        if (node.component) found.components.push(node);
        break;
      case 'calculatorBlock':
        found.calculators.push(node);
        break;
      case 'mapBlock':
        node.id = `map_${++maps}`;
        found.references.push(node);
        break;
      case 'wikilink':
      case 'link':
      case 'image':
      case 'placement':
        found.references.push(node);
    }
  });
  return found;
}
