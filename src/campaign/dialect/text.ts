import type { Nodes, Paragraph, PhrasingContent, RootContent } from 'mdast';
import type { Wikilink } from './nodes.ts';

function wordsOf({ words, name, heading }: Wikilink): string {
  return words ?? (name || (heading ?? ''));
}

const holdsPhrasing = new Set(
  'paragraph heading tableCell emphasis strong delete link element secret byline calloutTitle'.split(' '),
);

/** The words of a node on one line, with a space between blocks and cells. */
export function plainText(node: Nodes, label: (link: Wikilink) => string = wordsOf): string {
  const gather = (each: Nodes): string => {
    if ('value' in each) return each.value;
    if (each.type === 'wikilink') return label(each);
    if (each.type === 'image') return each.alt ?? '';
    if (each.type === 'break') return ' ';
    if (!('children' in each)) return '';
    const inline = holdsPhrasing.has(each.type) && !each.children.some(({ type }) => type === 'paragraph');
    return each.children.map(gather).join(inline ? '' : ' ');
  };
  return gather(node).replace(/\s+/g, ' ').trim();
}

/** Phrasing without the space and line breaks at its two ends. */
export function trimPhrasing<Node extends { type: string }>(nodes: Node[]): Node[] {
  const trimmed = [...nodes] as unknown as PhrasingContent[];
  for (const end of [0, -1]) {
    for (let node; (node = trimmed.at(end)) && (node.type === 'text' || node.type === 'break');) {
      const value = node.type === 'break' ? '' : end === 0 ? node.value.trimStart() : node.value.trimEnd();
      if (node.type === 'text' && value) {
        if (value !== node.value) trimmed.splice(end, 1, { ...node, value });
        break;
      }
      trimmed.splice(end, 1);
    }
  }
  return trimmed as unknown as Node[];
}

/** A paragraph's children as paragraphs, broken wherever one of them has to stand by itself. */
export function splitParagraph<Node extends { type: string }>(
  children: Node[],
  standsAlone: (child: Node) => boolean,
): (Node | Paragraph)[] {
  const blocks: (Node | Paragraph)[] = [];
  let run: Node[] = [];
  const flush = (): void => {
    const kept = trimPhrasing(run) as unknown as PhrasingContent[];
    if (kept.length > 0) blocks.push({ type: 'paragraph', children: kept });
    run = [];
  };
  for (const child of children) {
    if (standsAlone(child)) {
      flush();
      blocks.push(child);
    } else run.push(child);
  }
  flush();
  return blocks;
}

/** Visits a node and all within it, in order. Returning false skips what is within. */
export function walk(node: Nodes, visit: (node: Nodes) => boolean | void): void {
  if (visit(node) === false || !('children' in node)) return;
  for (const child of node.children as RootContent[]) walk(child, visit);
}

/** A line longer than this was probably ended by an editor that wraps text, and not by the writer. */
const wrappedLength = 60;

/** Makes a break of the end of each short line in a block's paragraphs, as in an address or a signature. */
export function keepLineEnds<Node extends Nodes>(block: Node): Node {
  let length = 0;
  const broken = (node: Nodes): Nodes[] => {
    if (node.type === 'paragraph' || node.type === 'break') length = 0;
    if ('children' in node) return [{ ...node, children: node.children.flatMap(broken) } as Nodes];
    if (node.type !== 'text' || !node.value.includes('\n')) {
      if (node.type !== 'break') length += plainText(node).length;
      return [node];
    }
    return node.value.split('\n').flatMap((value, index): Nodes[] => {
      const end: Nodes[] =
        index === 0 ? [] : [length > wrappedLength ? { type: 'text', value: ' ' } : { type: 'break' }];
      length = (index === 0 ? length : 0) + value.length;
      return value ? [...end, { type: 'text', value }] : end;
    });
  };
  return broken(block)[0] as Node;
}
