import type { Heading, Paragraph, PhrasingContent, RootContent } from 'mdast';
import { heading, paragraph } from '../nodes.ts';
import { endsSentence, noRule, weights } from '../patterns.ts';
import { runsOf } from '../runs.ts';
import { sliceWords, isBold, isOnlyWords, lineOf, linesIn, shownText } from '../tree.ts';
import { isColumnName } from './headed-table.ts';

/** The weights of headings that were a bold line, or bold words run in to their paragraph. */
const boldLine = weights.plain - 1;
export const runIn = weights.plain - 2;

/**
 * Makes headings of the bold titles in each section whose heading passes the test. A section needs `least` titles
 * that are run in, as in "**Flanking.** Two on one…", and no more than an introduction before the first.
 */
export function withBoldTitles(
  blocks: RootContent[],
  test: (heading: Heading | undefined) => boolean,
  least: number,
): RootContent[] {
  return runsOf(blocks, (_, block) => block.type !== 'heading').flatMap((section) => {
    const top = section[0]?.type === 'heading' ? section[0] : undefined;
    if (!test(top)) return section;
    const byLine = section.flatMap((block) => splitAtTitles(block, asBoldLine));
    if (byLine.some((block) => block.data?.weight === boldLine)) return byLine;
    const split = section.flatMap((block) => splitAtTitles(block, asRunIn));
    const titles = split.filter((block) => block.data?.weight === runIn);
    const before = split.slice(top ? 1 : 0, split.indexOf(titles[0] as RootContent)).filter(lineOf);
    const areTitles = titles.length >= least && new Set(titles.map(lineOf)).size === titles.length;
    return areTitles && before.length < 3 ? split : section;
  });
}

/** A heading and the rest of its line, if the line starts with a title. */
type Titled = (line: Paragraph) => [Heading, PhrasingContent[]] | undefined;

function splitAtTitles(block: RootContent, titled: Titled): RootContent[] {
  if (block.type === 'list') {
    const items = block.children.map(({ children: [first, ...rest] }) => [
      ...(first?.type === 'paragraph' ? splitAtTitles(first, titled) : [block]),
      ...rest,
    ]);
    return items.every(([first, more]) => first?.type === 'heading' && more) ? items.flat() : [block];
  }
  if (block.type !== 'paragraph') return [block];
  const lines = linesIn(block).map((line) => ({
    line,
    title: titled(paragraph(line.filter(({ type }) => type !== 'break'))),
  }));
  if (!lines[0]?.title) return [block];
  return runsOf(lines, (_, { title }) => !title || title[1].length === 0).flatMap(([first, ...others]) => {
    const [title, rest = []] = first?.title ?? [];
    return [title as Heading, paragraph([...rest, ...others.flatMap(({ line }) => line)])];
  });
}

const asBoldLine: Titled = (line) =>
  isBold(line) && lineOf(line).length <= 60 && !endsSentence(lineOf(line))
    ? [heading(line.children, boldLine), []]
    : undefined;

/** Not a field such as "**Cost:** 3", nor the bold subject of a sentence. */
const asRunIn: Titled = ({ children: [first, ...rest] }) => {
  const bold = first?.type === 'emphasis' && first.children.length === 1 ? first.children[0] : first;
  if (bold?.type !== 'strong' || !isOnlyWords(bold)) return undefined;
  const [, title = '', stop] = /^(.*?) ?([.:–—-]?)$/.exec(lineOf(bold).slice(0, 100)) ?? [];
  const [gap = ''] = /^\s*(?:[.:–—]|-+ )?\s*/.exec(shownText(paragraph(rest))) ?? [];
  const words = sliceWords(rest, gap.length);
  const text = lineOf(paragraph(words));
  const isMarked = !!stop || gap.trim() !== '' || /^\p{Lu}/u.test(text);
  const isTitle = title.length > 2 && title.length <= 60 && !noRule.test(title) && !isColumnName(title);
  const isText = endsSentence(text) || text.endsWith(':') || text.split(' ').length > 4;
  return isMarked && isTitle && isText ? [heading(paragraph(title).children, runIn), words] : undefined;
};
