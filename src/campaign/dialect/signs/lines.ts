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

/** Whether a line is in a stat block, or opens one. Its values are prose, where other fences hold code. */
export function isInStatblock({ info }: Line): boolean {
  return statblockFence.test(info ?? '');
}
