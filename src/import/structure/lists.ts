import type { List, ListItem, Paragraph, RootContent } from 'mdast';
import type { Manuscript } from '../manuscript.ts';
import { paragraph } from '../nodes.ts';
import { bullet, itemNumber } from '../patterns.ts';
import { sliceWords, shownText } from '../tree.ts';

interface Item {
  block: Paragraph;
  marker: string;
  number?: number;
  indent: number;
}

/** Makes lists of paragraphs that start with a typed bullet or number. Every item keeps the number it had. */
export function findLists({ tree, moved }: Manuscript): void {
  const blocks: RootContent[] = [];
  let open: { list: List; indent: number }[] = [];
  for (const block of tree.children) {
    const item = itemOf(block);
    if (!item) {
      open = [];
      blocks.push(block);
      continue;
    }
    // Numbers are often ranged right, so that 10 starts a place before 9.
    item.indent = open.find(({ indent }) => Math.abs(indent - item.indent) <= 1)?.indent ?? item.indent;
    open = open.filter(
      ({ list, indent }) => indent < item.indent || (indent === item.indent && follows(item, list)),
    );
    if (open.at(-1)?.indent !== item.indent) {
      const list: List = {
        type: 'list',
        ordered: item.number !== undefined,
        start: item.number,
        spread: false,
        children: [],
      };
      (open.at(-1)?.list.children.at(-1)?.children ?? blocks).push(list);
      open = [...open.slice(0, 8), { list, indent: item.indent }];
    }
    moved.push(item.marker);
    open.at(-1)?.list.children.push(listItem(item));
  }
  tree.children = blocks;
}

function itemOf(block: RootContent): Item | undefined {
  if (block.type !== 'paragraph' || !['text', 'strong', 'emphasis'].includes(block.children[0]?.type ?? '')) {
    return undefined;
  }
  const typed = shownText(block);
  const line = typed.trimStart();
  const numbered = itemNumber.exec(line);
  const marker = (numbered ?? bullet.exec(line))?.[0];
  if (marker === undefined) return undefined;
  const lead = typed.slice(0, typed.length - line.length);

  const indent = block.data?.indent ?? 0;
  return { block, marker: lead + marker, number: numbered ? Number(numbered[1]) : undefined, indent };
}

function follows({ number }: Item, list: List): boolean {
  return list.ordered ? number === (list.start ?? 1) + list.children.length : number === undefined;
}

function listItem({ block, marker }: Item): ListItem {
  return {
    type: 'listItem',
    spread: false,
    children: [paragraph(sliceWords(block.children, marker.length))],
  };
}
