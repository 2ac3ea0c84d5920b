import type { BlockContent, Paragraph, RootContent } from 'mdast';
import type { Manuscript } from '../../manuscript.ts';
import { comment, heading, paragraph, text } from '../../nodes.ts';
import { endsSentence, startsItem, unclearColumns } from '../../patterns.ts';
import { bannerAt } from './banners.ts';
import { columnsAt } from './columns.ts';
import { withEmphasis, withoutMailHeader, withoutMarginComments } from './conventions.ts';
import { boxGap, withoutLetterSpacing, isRuler, linesOf, takeWhile, type Line } from './lines.ts';
import { continues, rejoin, wrappingOf, type Wrapping } from './wrapping.ts';

/** The mark that starts a quoted line. "> 5" is a comparison. */
const quoteMark = /^>(?: (?!\d)|(?=[>\p{L}])|$)/u;
const deepestQuote = 5;

export function readText(typed: string, manuscript: Manuscript): void {
  const { body, comments = '' } = withoutMarginComments(typed);
  manuscript.sourceText = body + comments;
  const blocks = textBlocks(withoutMailHeader(body, manuscript), manuscript);
  manuscript.tree.children = [
    ...manuscript.tree.children,
    ...blocks,
    ...(comments ? [comment(comments)] : []),
  ];
}

/** Reads what only the lines of a plain text can show: rulers, columns and wrapping. */
export function textBlocks(typed: string, manuscript: Manuscript, depth = 0): RootContent[] {
  const lines = linesOf(typed);
  const wrapping = wrappingOf(lines);
  const blocks: RootContent[] = [];
  const startsBlock = (at: number): boolean =>
    isGap(lines[at]) ||
    quoteMark.test(lines[at]?.text ?? '') ||
    !!columnsAt(lines, at) ||
    !!bannerAt(lines, at);

  for (let at = 0; at < lines.length;) {
    const line = lines[at] as Line;
    const columns = line.text ? columnsAt(lines, at) : undefined;
    const headsColumns = isRuler(line.text) && at + 1 < lines.length && columnsAt(lines, at + 1);
    const banner = columns || headsColumns ? undefined : bannerAt(lines, at);
    if (columns) {
      const last = blocks.at(-1);
      if (last?.type === 'code' && columns.node.type === 'code') last.value += `\n${columns.node.value}`;
      else blocks.push(columns.node);
      if (columns.doubt) manuscript.doubts.push({ message: unclearColumns, near: columns.doubt });
      manuscript.moved.push(columns.moved ?? '');
      at += columns.length;
    } else if (banner) {
      const title = withoutLetterSpacing(banner.title);
      blocks.push(
        heading([text(title)], banner.weight),
        ...banner.rest.map((rest) => paragraph(rejoin([rest], wrapping))),
      );
      manuscript.moved.push(banner.title);
      manuscript.leftOut.push(...lines.slice(at, at + banner.length).flatMap(rulerIn));
      at += banner.length;
    } else if (quoteMark.test(line.text) && depth < deepestQuote) {
      const quoted = takeWhile(lines, at, ({ text }) => quoteMark.test(text));
      const inner = quoted.map(({ text }) => text.replace(quoteMark, '')).join('\n');
      blocks.push({
        type: 'blockquote',
        children: textBlocks(inner, manuscript, depth + 1) as BlockContent[],
      });
      at += quoted.length;
    } else if (isGap(line)) {
      manuscript.leftOut.push(...rulerIn(line));
      at++;
    } else {
      let end = at + 1;
      const goesOn = (): boolean => continues(line, lines[end - 1] as Line, lines[end] as Line, wrapping);
      while (end < lines.length && goesOn() && !startsBlock(end)) end++;
      blocks.push(paragraphOf(lines.slice(at, end), lines[at - 1], wrapping));
      at = end;
    }
  }
  return blocks;
}

function paragraphOf(lines: Line[], before: Line | undefined, wrapping: Wrapping): Paragraph {
  const words = rejoin(lines, wrapping);
  const indent = lines[0]?.indent ?? 0;
  const isShort = (line: string): boolean => line.length < 65 && !endsSentence(line);
  const attached =
    !!before &&
    !isGap(before) &&
    !(startsItem(words) && endsSentence(before.text)) &&
    ((isShort(before.text) && isShort(words)) || (wrapping.spaced && lines.length === 1));
  return paragraph(withEmphasis(words), { indent, attached, afterGap: isGap(before) });
}

function isGap(line: Line | undefined): boolean {
  return !line?.text || line.text === boxGap || isRuler(line.text);
}

function rulerIn({ text }: Line): string[] {
  return isRuler(text) ? [text] : [];
}
