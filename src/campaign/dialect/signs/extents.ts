// Where a paragraph, item, quote or section ends, as the index of its last line.
import { isBlockTag, type Line } from './lines.ts';

/** Whether a line goes on with the paragraph of the line before it. */
export function continues(before: Line | undefined, line: Line | undefined): boolean {
  if (before?.kind !== 'text' || line?.kind !== 'text') return false;
  return !line.isItem && line.quotes <= before.quotes && !isBlockTag(line);
}

/** The index of the last line with anything on it, of those from `first` on that all belong with it. */
export function lastOf(lines: Line[], first: number, belongs: (line: Line, before: Line) => boolean): number {
  let last = first;
  for (let at = first + 1; at < lines.length && belongs(lines[at]!, lines[at - 1]!); at++)
    if (lines[at]!.kind !== 'blank' || lines[at]!.quotes > lines[first]!.quotes) last = at;
  return last;
}

/** The index of the next line with anything on it. It may be past the end. */
export function nextAfter(lines: Line[], index: number): number {
  let next = index + 1;
  while (lines[next]?.kind === 'blank') next++;
  return next;
}

export function endOfParagraph(lines: Line[], first: number): number {
  return lastOf(lines, first, (line, before) => continues(before, line));
}

/** The last line of an item's children, or of whatever else is indented under a line. */
export function endOfItem(lines: Line[], first: number): number {
  const { indent, quotes } = lines[first]!;
  return lastOf(
    lines,
    first,
    (line, before) =>
      continues(before, line) || (line.quotes >= quotes && (line.kind === 'blank' || line.indent > indent)),
  );
}

export function endOfQuote(lines: Line[], first: number): number {
  const { quotes } = lines[first]!;
  let last = first;
  while ((lines[last + 1]?.quotes ?? 0) >= quotes || continues(lines[last], lines[last + 1])) last++;
  return last;
}

/** The end of a paragraph, or of a whole list, quote, table or block of code, that stands within `quotes` quotes. */
export function endOfBlock(lines: Line[], first: number, quotes: number): number {
  const start = lines[first]!;
  if (start.quotes > quotes) return endOfQuote(lines, first);
  if (start.kind === 'row') return lastOf(lines, first, ({ kind }) => kind === 'row' || kind === 'divider');
  if (start.kind === 'fence')
    return lastOf(
      lines,
      first,
      (line, before) =>
        line.kind === 'code' || (line.kind === 'fence' && (before === start || before.kind === 'code')),
    );
  if (!start.isItem) return endOfParagraph(lines, first);
  for (let last = endOfItem(lines, first); ; last = endOfItem(lines, nextAfter(lines, last))) {
    const next = lines[nextAfter(lines, last)];
    if (!next?.isItem || next.quotes !== quotes || next.indent < start.indent) return last;
  }
}

/** The end of a heading's section. Footnotes and links defined at its foot serve the whole page, and are left out. */
export function endOfSection(lines: Line[], first: number): number {
  const heading = lines[first]!;
  const limit = heading.isItem
    ? endOfItem(lines, first)
    : heading.quotes
      ? endOfQuote(lines, first)
      : lines.length - 1;
  let [last, openDetails, inDefinition] = [first, 0, false];
  for (let at = first + 1; at <= limit; at++) {
    const line = lines[at]!;
    if (line.kind === 'blank') continue;
    const isPeer = line.quotes <= heading.quotes && !line.isItem && openDetails === 0;
    // Under a heading made with #, a line of hyphens straight after some text was more likely meant as a rule.
    const isSlip = heading.content.startsWith('#') && lines[at + 1]?.kind === 'underline' && line.depth === 2;
    if (line.depth > 0 && line.depth <= heading.depth && isPeer && !isSlip) break;
    openDetails += line.content.split(/<details\b/i).length - line.content.split(/<\/details>/i).length;
    if (openDetails < 0 && /^<\/details>/i.test(line.content)) break;
    inDefinition =
      line.isFootnote || /^\[[^\]]+\]: +https?:\S+$/.test(line.content) || (inDefinition && line.indent >= 4);
    if (!inDefinition) last = at;
  }
  return last;
}
