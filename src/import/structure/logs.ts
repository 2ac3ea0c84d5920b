import type { RootContent } from 'mdast';
import type { Manuscript } from '../manuscript.ts';
import { endsSentence } from '../patterns.ts';
import { isBold, lineOf } from '../tree.ts';
import { readDateline } from './dateline.ts';
import { weightOf } from './outline.ts';

/** The line that opens one game night in a log of several. */
export interface Night {
  block: RootContent;
  /** As "Session 3", as "Week 3" or "#3", or by its date alone. */
  marked: 'by name' | 'by count' | 'by date';
  number?: string;
  date?: string;
  /** Its place among the text's blocks. */
  at: number;
  /** A heading's weight, or 0 for any other line. */
  weight: number;
}

const counted = /^\W{0,4}(?:(?:game|night|week|recap|entry) ?#?|#)(\d{1,4})\b/i;

/** The lines that part a log into game nights. There are none, or at least two. */
export function nightsIn({ tree, source }: Manuscript): Night[] {
  const isMarkdown = source.format === 'markdown';
  const all = tree.children.flatMap((block, at) => nightAt(block, at, isMarkdown) ?? []);
  for (const marked of ['by name', 'by count', 'by date']) {
    const alike = all.filter((night) => night.marked === marked);
    const places = new Set(alike.map(({ at }) => at));
    // A table of contents has one such line right after another.
    const found = alike.filter(({ at, weight }) => weight > 0 || !(places.has(at - 1) || places.has(at + 1)));
    const heaviest = found.toSorted((a, b) => b.weight - a.weight);
    const [top = 0, second = 0] = heaviest.map(({ weight }) => weight);
    // A larger heading before the others is the title of one night, whose sections speak of other nights.
    if (top > second && found[0]?.weight === top && (isMarkdown || found.length === 2)) return [];
    const main = heaviest.filter(({ weight }) => !isMarkdown || weight >= second);
    const distinct = [...Map.groupBy(main, ({ number, date }) => number ?? date).values()].map(
      ([first]) => first!,
    );
    if (distinct.length > 1) return distinct.sort((a, b) => a.at - b.at);
  }
  return [];
}

function nightAt(block: RootContent, at: number, isMarkdown: boolean): Night | undefined {
  const [line, weight] = [lineOf(block), block.type === 'heading' ? weightOf(block) : 0];
  const isTitle =
    block.type === 'paragraph' && line.length < 80 && !endsSentence(line) && (!isMarkdown || isBold(block));
  if (!weight && !isTitle) return undefined;
  const { number, isNamed, date, lead, isBare } = readDateline(line);
  if (isNamed && /^(?:\P{L}|recap|notes|\p{L}+day\b)*$/iu.test(lead))
    return { block, at, weight, number, marked: 'by name' };
  const count = weight ? counted.exec(line)?.[1] : undefined;
  if (count) return { block, at, weight, number: count, marked: 'by count' };
  return date && (weight || isBare) ? { block, at, weight, date, marked: 'by date' } : undefined;
}
