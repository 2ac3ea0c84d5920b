import { lastOf } from './extents.ts';
import { rangeOf, type Range, type Scan } from './scan.ts';
import { cellsOf } from './tables.ts';
import { reachesMargin, unwrapped } from './wrapping.ts';

/** Hides Discord's `||spoilers||`, Reddit's `>!spoilers!<`, and lines that start with `>!`. */
export function hideSpoilers(scan: Scan): void {
  if (scan.text.includes('||')) hideBars(scan);
  if (scan.text.includes('>!')) hideArrows(scan);
}

interface Bars extends Range {
  line: number;
  /** Whether what is beside them shows that they start a spoiler, or end one. In `a || b` neither does. */
  opens: boolean;
  closes: boolean;
}

function barsIn(scan: Scan): Bars[] {
  const { text, lines } = scan;
  const hasExtraCells: boolean[] = [];
  let width = 0;
  for (const [index, line] of lines.entries()) {
    if (lines[index + 1]?.kind === 'divider') width = cellsOf(lines[index + 1]!).length;
    hasExtraCells.push(line.kind === 'row' && cellsOf(line).length > width + 1);
  }

  return scan.marks(/(?<!\|)\|\|(?!\|)/g).flatMap(({ index: start }) => {
    const [end, line] = [start + 2, scan.indexAt(start)];
    const { kind, at, end: lineEnd } = lines[line]!;
    // In a table they are an empty cell, unless the row has no room for one.
    if (kind === 'divider' || (kind === 'row' && !hasExtraCells[line])) return [];
    const [before, after] = [
      text.slice(Math.max(at, start - 8), start),
      text.slice(end, Math.min(lineEnd, end + 8)),
    ];
    const [wordBefore, wordAfter] = [/[\p{L}\p{N})\]]$/u.test(before), /^[\p{L}\p{N}(]/u.test(after)];
    const opens = /(?:^|[.!?:,#|-])\s*$|["“«(*_]$/.test(before) || (!wordBefore && /^\S/.test(after));
    const closes = /^\s*(?:$|[.?:;,|]|!(?!\S))|^["”»)*_]/.test(after) || (!wordAfter && /\S$/.test(before));
    const isOr =
      !opens && !closes && /(?<!\p{L})[\p{L}\d] ?$/u.test(before) && /^ ?[\p{L}\d](?!\p{L})/u.test(after);
    return isOr ? [] : [{ start, end, line, opens, closes }];
  });
}

function hideBars(scan: Scan): void {
  const all = barsIn(scan);
  for (let at = 0; at < all.length; at++) {
    const [open, close] = [all[at]!, all[at + 1]];
    const line = scan.lines[open.line]!;
    if (close?.line === open.line && (open.opens || close.closes)) {
      scan.hideBetween(open, close);
      at++;
    } else if (close?.closes && (open.opens || !close.opens || line.end === open.end)) {
      if (open.opens || isInOneParagraph(scan, open, close)) scan.hideBetween(open, close);
      else scan.doubtEnd(open);
      at++;
    } else if (open.opens && (line.content === '||' || !(open.closes || line.content.endsWith('|')))) {
      scan.doubtEnd(open);
    } else if (
      close &&
      (close.line === open.line ||
        (reachesMargin(line) && close.end <= line.at + unwrapped(scan.lines, open.line).length))
    ) {
      const inner = scan.text.slice(open.end, close.start).replace(/\n[\s>]*/g, ' ');
      const before = scan.text.slice(Math.max(line.at, open.start - 40), open.start);
      if (inner.length > 100 || !isOperand(inner, before))
        scan.doubt({ start: open.start, end: close.end }, 'may be a spoiler');
    }
  }
}

/** Such as `b`, `hp < 3` or `hasRope`, or any one word after a comparison, but not a name such as `Odo`. */
function isOperand(text: string, before: string): boolean {
  if (/^\p{Lu}\p{Ll}+$/u.test(text)) return false;
  if (/^ \p{L}+ $/u.test(text) && /\w ?[<>=]=? ?\d+ $/.test(before)) return true;
  return /^\s*(?:\S{1,3}|[!\p{L}]\S*[\p{Lu}_\d(]\S*)\s*$|[=<>+&]|\s[-*/]\s/u.test(text);
}

function isInOneParagraph({ lines }: Scan, open: Bars, close: Bars): boolean {
  return lines.slice(open.line, close.line).every(({ kind }) => kind !== 'blank');
}

function hideArrows(scan: Scan): void {
  // The end of a tag, as in `<b>!`, is none.
  const marks = scan.marks(/(?<!<\/?\w{1,10})>!|!<(?!\/?\w{1,10}[\s/]*>)/g);
  let taken = 0;
  for (const [at, match] of marks.entries()) {
    if (match[0] !== '>!' || match.index < taken) continue;
    const [open, next] = [rangeOf(match), marks[at + 1]];
    const index = scan.indexAt(open.start);
    const isClosed = next?.[0] === '!<';
    // `>![picture](…)` is a quote, unless its paragraph closes it.
    if (
      scan.text[open.end] === '[' &&
      (!isClosed || /\n[\s>]*\n/.test(scan.text.slice(open.end, next.index)))
    )
      continue;
    if (isClosed) scan.hideBetween(open, rangeOf(next));
    else if (scan.lines[index]!.at !== open.start) {
      if (/[\s"“(]/.test(scan.text[open.start - 1]!)) scan.doubtEnd(open);
    } else {
      const last = lastOf(scan.lines, index, (line) =>
        line.kind !== 'blank' ? line.kind !== 'heading' : line.quotes > 0,
      );
      taken = scan.lines[last]!.end;
      scan.hide(open.start, taken, { isBlock: true });
    }
  }
}
