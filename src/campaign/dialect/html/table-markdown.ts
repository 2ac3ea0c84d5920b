import type { Report } from '../hidden.ts';
import { Rewrite } from '../rewrite.ts';
import { Scan, type Range } from '../signs/scan.ts';
import { describeFlaw, findTables, type Cell, type HtmlTable } from './tables.ts';

export interface Replacement extends Range {
  markdown: string;
}

/** What stands for a secret that was cut from a range, or nothing if none was. */
type GapIn = (range: Range) => string;

interface Options {
  gapIn?: GapIn;
  /** Whether a cell's line that starts with a capital stays a line, so that a label there is seen as one. */
  keepsLines?: boolean;
}

/** The changes, in order, that make a table Markdown. What its cells hold stays in place, so that it can be traced. */
export function tableAsMarkdown(
  table: HtmlTable,
  scan: Scan,
  { gapIn = () => '', keepsLines }: Options,
): Replacement[] {
  const { text } = scan;
  const line = scan.lines[scan.indexAt(table.start)]!;
  const newLine = `\n${text.slice(line.start, line.at).replace(/[^>\t]/g, ' ')}`;
  const breaksRow = line.quotes > 0 ? /\n[\s>]*|(?<!\\)\|/g : /\n\s*|(?<!\\)\|/g;
  const changes: Replacement[] = [];
  let taken = table.start;
  const replaceUpTo = (end: number, markdown: string): void => {
    changes.push({ start: taken, end, markdown });
    taken = end;
  };
  const keep = (cell: Cell): void => {
    const inner = text.slice(cell.start, cell.end);
    const firstWord = /^(?:<[^<>]*>|[^\p{L}\d])*/u.exec(inner)![0].length;
    for (const { 0: found, index } of inner.matchAll(breaksRow)) {
      const isLine =
        keepsLines && index > firstWord && /[\p{Lu}*_/]/u.test(inner[index + found.length] ?? '');
      taken = cell.start + index;
      replaceUpTo(taken + found.length, found === '|' ? '\\|' : isLine ? '<br>' : ' ');
    }
    taken = cell.end;
  };

  const opening = line.at < table.start ? newLine : '';
  if (table.caption) {
    replaceUpTo(table.caption.start, opening.repeat(2));
    keep(table.caption);
  }
  for (const [at, { start, end, cells }] of table.rows.entries()) {
    const divider = `${newLine}|${'-|'.repeat(cells.length)}`;
    // A table of facts has its headers down the side.
    const lacksHeader = cells[0]!.tag.name === 'th' && cells.at(-1)!.tag.name === 'td';
    const gap = at > 0 && gapIn({ start: taken, end: start });
    const before =
      at > 0
        ? (gap ? `${newLine}|${gap}|` : '') + newLine
        : (table.caption ? newLine.repeat(2) : opening) +
          (lacksHeader ? `|${' |'.repeat(cells.length)}${divider}${newLine}` : '');
    replaceUpTo(start, before);
    for (const cell of cells) {
      const isEmpty = !/[^\s>]/.test(text.slice(cell.start, cell.end));
      replaceUpTo(cell.start, `${cell === cells[0] ? '' : ' '}| ${isEmpty ? gapIn(cell) : ''}`);
      keep(cell);
    }
    replaceUpTo(end, ' |');
    if (at === 0 && !lacksHeader) replaceUpTo(end, divider);
  }
  const gap = table.rows.length > 0 && gapIn({ start: taken, end: table.end });
  replaceUpTo(table.end, (gap ? `${newLine}|${gap}|` : '') + newLine.repeat(2));
  return changes;
}

/** A text with its HTML tables as Markdown. One that can't be is reported, and leaves its words. */
export function withMarkdownTables(text: string, gapIn: GapIn, report: Report): Rewrite {
  const rewrite = new Rewrite(text);
  if (!/<table/i.test(text)) return rewrite;
  const scan = new Scan(text, text, 0, () => false);
  for (const table of findTables(scan)) {
    if (table.flaw) {
      const { message, fix } = describeFlaw(table.flaw);
      report(table.start, message, fix);
    }
    const changes = table.flaw
      ? [{ ...table, markdown: text.slice(table.start, table.end).replace(/<[^<>]*>/g, ' ') }]
      : tableAsMarkdown(table, scan, { gapIn });
    for (const { start, end, markdown } of changes) rewrite.replace(start, end, markdown);
  }
  return rewrite;
}
