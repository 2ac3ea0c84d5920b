import type { Nodes, Paragraph, Parents, Root } from 'mdast';
import type {} from '../../edition/nodes.ts';
import type { Passage } from '../page-text.ts';

/** A page's own text. Printed rules and embeds are left out, so that each is found on its own page alone. */
export function passagesOf(tree: Root): Passage[] {
  const passages: Passage[] = [];
  let isApart = false;

  function push(passage: Passage): void {
    passages.push(isApart ? { ...passage, apart: true } : passage);
    isApart = false;
  }

  function addProse(text: string, emphasis?: Emphasis): void {
    if (text) push({ kind: 'prose', text, ...emphasis });
  }

  function add(node: Nodes): void {
    const known = passages.length;
    addParts(node);
    if (node.type === 'callout') for (const passage of passages.slice(known)) passage.callout ??= node.kind;
    if (node.type === 'table' || passages.length === known) return;
    if (holdsBlocks(node) ? node.type === 'secret' && node.yours : holdsYours(node))
      for (const passage of passages.slice(known)) passage.yours = true;
  }

  function addParts(node: Nodes): void {
    switch (node.type) {
      case 'printedRule':
      case 'embed':
      case 'calculator':
        isApart = true;
        return;
      case 'heading':
        push({ kind: 'heading', anchor: node.id ?? '', text: line(node), depth: node.depth });
        return;
      case 'table':
        for (const [index, row] of node.children.entries()) {
          const anchor = (index ? row.id : node.id) ?? '';
          push({
            kind: index ? 'row' : 'columns',
            anchor,
            cells: row.children.map(line),
            ...(holdsYours(row) && { yours: true }),
          });
        }
        return;
      case 'map':
        isApart = true;
        return addProse([node.alt, ...node.pins.map((pin) => pin.label)].join(', '));
      case 'paragraph': {
        const text = line(node);
        addProse(text, emphasisIn(node, text));
        isApart ||= node.children.some(({ type }) => type === 'image');
        return;
      }
      default:
        if (holdsBlocks(node)) node.children.forEach(add);
        else addProse(line(node));
    }
  }

  add(tree);
  return passages;
}

function holdsYours(node: Nodes): boolean {
  if (node.type === 'map') return node.pins.some(({ secret }) => secret?.yours);
  return (node.type === 'secret' && node.yours) || ('children' in node && node.children.some(holdsYours));
}

type Emphasis = Pick<Passage & { kind: 'prose' }, 'lead' | 'bold'>;

function emphasisIn({ children }: Paragraph, text: string): Emphasis {
  const emphasis: Emphasis = {};
  let place = 0;
  for (const child of children.filter(isBold)) {
    const words = line(child);
    place = text.indexOf(words, place);
    if (child === children[0]) emphasis.lead = words.length;
    else (emphasis.bold ??= []).push(place);
    place += words.length;
  }
  return emphasis;
}

function isBold(node: Nodes): boolean {
  return node.type === 'strong' || (node.type === 'emphasis' && node.children[0]?.type === 'strong');
}

const blocks = new Set([
  'paragraph',
  'heading',
  'table',
  'code',
  'map',
  'printedRule',
  'embed',
  'calculator',
]);

function holdsBlocks(node: Nodes): node is Parents {
  return 'children' in node && node.children.some((child) => blocks.has(child.type) || holdsBlocks(child));
}

function line(node: Nodes): string {
  return flatten(node)
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}

function flatten(node: Nodes): string {
  if ('value' in node) return node.value;
  if (node.type === 'image') return node.alt ?? '';
  if (node.type === 'break') return ' ';
  let text = '';
  if ('children' in node) for (const child of node.children) text += flatten(child);
  return text;
}
