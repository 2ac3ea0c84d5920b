import { statblockFence } from '../statblock/yaml.ts';

/** Stands in for each character of text that is already hidden, so that offsets stay as they are. */
export const HIDDEN = '\uFDD2';
/** The same for a tag whose contents may be published: `<Public>`, or `<Secret until="…">`. */
export const TAG = '\uFDD3';

export interface Line {
  start: number;
  end: number;
  /** Where its content starts, after the marks of quotes and lists. */
  at: number;
  content: string;
  /** How many quotes it is in. */
  quotes: number;
  /** The width of the space before its list mark or content, not counting quotes. */
  indent: number;
  /** Whether it starts a list item or a footnote. */
  isItem: boolean;
  isFootnote: boolean;
  /** A heading's depth, or 0. */
  depth: number;
  kind: 'blank' | 'text' | 'heading' | 'underline' | 'rule' | 'row' | 'divider' | 'fence' | 'code';
  /** For code and the fence that opens it, what follows that fence on its line. */
  info?: string;
}

const margin =
  /^(?:[ \t\uFDD2\uFDD3]*(?:>(?!!(?!\[))|(?:[-*+]|\d{1,9}[.)])(?:[ \t]+\[[ xX]\])?(?=\s|$)|\[\^[^\]\s]{1,80}\]:)){0,60}\s*/;
const rule = /^[\s>]*([-*_])(?:[ \t]*\1){2,}\s*$/;
const fence = /^(`{3,}(?=[^`]*$)|~{3,4}(?!~))\s*(.*)/;

export function withoutFiller(text: string): string {
  return text.replace(/[\uFDD2\uFDD3]+/g, '');
}

function readLine(typed: string, start: number): Line {
  // Most lines are empty or start with a letter, and so have no margin to read.
  if (/^(?:[A-Za-z|]|$)/.test(typed)) {
    const content = typed.trimEnd();
    const [end, kind] = [start + content.length, content ? 'text' : 'blank'] as const;
    return {
      start,
      end,
      at: start,
      content,
      quotes: 0,
      indent: 0,
      isItem: false,
      isFootnote: false,
      depth: 0,
      kind,
    };
  }
  const isRule = rule.test(typed);
  const marks = (isRule ? /^[\s>]*/ : margin).exec(typed)![0];
  const content = typed.slice(marks.length).trimEnd();
  const unquoted = withoutFiller(marks).replace(/> ?/g, '').replaceAll('\t', '    ');
  const depth = /^[\uFDD3\s]*(#{1,6})(?:\s|$)/.exec(content)?.[1]?.length ?? 0;
  const isItem = /\S/.test(unquoted);
  return {
    start,
    end: start + typed.trimEnd().length,
    at: start + marks.length,
    content,
    quotes: marks.split('>').length - 1,
    indent: unquoted.search(/\S|$/),
    isItem,
    isFootnote: unquoted.startsWith('[^'),
    depth,
    kind: isRule ? 'rule' : depth ? 'heading' : content || isItem ? 'text' : 'blank',
  };
}

/**
 * A text's lines, with enough of Markdown to tell where a paragraph, item or section ends. A line that holds only
 * hidden text is left out, as it will be before the text is parsed.
 */
export function readLines(text: string, from: number): Line[] {
  const lines: Line[] = [];
  let open: { mark: string; quotes: number; info?: string } | undefined;
  let start = from;
  for (const typed of text.slice(from).split('\n')) {
    const [line, before] = [readLine(typed, start), lines.at(-1)];
    start += typed.length + 1;
    if (!line.isItem && /^[\uFDD2\uFDD3][\uFDD2\uFDD3\s]*$/.test(line.content)) continue;
    lines.push(line);

    const [, mark, info] =
      (/^[`~\uFDD2\uFDD3]/.test(line.content) && fence.exec(withoutFiller(line.content))) || [];
    const follows = before?.kind === 'text' && before.quotes === line.quotes && !line.isItem;
    if (open && line.quotes < open.quotes) open = undefined;
    if (open) {
      const closes = mark?.startsWith(open.mark) && !info;
      Object.assign(line, {
        kind: closes ? 'fence' : 'code',
        depth: 0,
        isItem: false,
        info: closes ? undefined : open.info,
      });
      if (closes) open = undefined;
    } else if (mark) {
      open = { mark, quotes: line.quotes, info };
      Object.assign(line, { kind: 'fence', info });
    } else if (follows && /^(?:=+|-{2,})$/.test(line.content) && (!before.isItem || line.indent > 0)) {
      Object.assign(before, { kind: 'heading', depth: line.content.startsWith('=') ? 1 : 2 });
      line.kind = 'underline';
    } else if (follows && /^(?=.*\|)(?=.*-)[-|:\s]+$/.test(line.content)) {
      [before.kind, line.kind] = ['row', 'divider'];
    } else if (
      line.kind === 'text' &&
      !line.isItem &&
      (before?.kind === 'row' || before?.kind === 'divider')
    ) {
      if (line.quotes === before.quotes && !isBlockTag(line)) line.kind = 'row';
    }
  }
  return lines;
}

export function isBlockTag({ content }: Line): boolean {
  return /^<\/?(?:details|summary|hr|Rule|Calculator|Table|Map|Pin|Byline)\b/i.test(content);
}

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

/** Whether a line is in a stat block, or opens one. Its values are prose, where other fences hold code. */
export function isInStatblock({ info }: Line): boolean {
  return statblockFence.test(info ?? '');
}
