import { isCapitals } from '../../patterns.ts';

export interface Line {
  /** Trimmed. Empty for a blank line. */
  text: string;
  /** With its indent, and with tabs as the spaces that they stood for. */
  raw: string;
  indent: number;
  /** Its parts between tabs, if it had a tab between words. */
  tabbed?: string[];
}

const frame = /^(\|{1,3}|#{1,3}|\*{1,3}|[!%@]{1,2}|[║│┃])(?:\s(.*\s)?\1$|(?<=#{2})\s(.*))/;

export function isRuler(text: string): boolean {
  if (!/^[-=*#~_+%@|.:<>^/\\\s–—─-╿]{3,}$/.test(text)) return false;
  return (text.match(/[-=*#~_+%@–—─-╿]/g)?.length ?? 0) > 1 || /^(\S{2,3})\1{8}/.test(text);
}

/** The lines of a text, without the sides of any box drawn around them. */
export function linesOf(text: string): Line[] {
  let inBox = false;
  return text.split('\n').map((typed) => {
    const line = lineFrom(typed);
    const [framed, , inside, rest] = (inBox && line.text.length < 200 && frame.exec(line.text)) || [];
    const words = inside ?? rest ?? '';
    const isSide = framed !== undefined && !/[|│]/.test(words);
    inBox = isSide || isRuler(line.text);
    return isSide ? lineFrom(words.trim() || boxGap) : line;
  });
}

/** Stands for an empty line inside a box, which does not end the box as a blank line would. */
export const boxGap = '\0';

function lineFrom(typed: string): Line {
  const cells = typed.trimEnd().split('\t');
  const raw = cells.reduce((start, cell) => start + ' '.repeat(8 - (start.length % 8)) + cell);
  const text = raw.trimStart();
  const tabbed = typed.trim().includes('\t') ? cells : undefined;
  return { text, raw, indent: raw.length - text.length, tabbed };
}

/** `N E W S` and `_N_E_W_S_` as `NEWS`. */
export function withoutLetterSpacing(title: string): string {
  if (/^_?(?:[^\s_]_| _)+[^\s_]?$/.test(title) && title.length > 5) return title.replaceAll('_', '');
  return title
    .split(/ {2,}/)
    .map((part) =>
      part.replace(/(?<!\S)(?:\p{L} ){2,}\p{L}(?!\S)/gu, (run) =>
        isCapitals(run.replaceAll(' ', '')) ? run.replaceAll(' ', '') : run,
      ),
    )
    .join(' ');
}

export function takeWhile(lines: Line[], at: number, test: (line: Line, index: number) => boolean): Line[] {
  let end = at;
  while (end < lines.length && test(lines[end] as Line, end)) end++;
  return lines.slice(at, end);
}
