import type { RootContent } from 'mdast';
import { bullet, endsSentence, itemNumber, startsItem } from '../../shapes.ts';
import { headedTable } from '../../structure/headed-table.ts';
import { commonest, table } from '../../tree.ts';
import { isRuler, takeWhile, type Line } from './lines.ts';

/** A table or a drawing. `doubt` is set where the columns were too ragged to be sure of. */
export interface Columns {
  node: RootContent;
  length: number;
  doubt?: string;
}

interface Cell {
  text: string;
  start: number;
  end: number;
}

/** Reads lines whose spacing carries meaning: columns set with bars, tabs or spaces, and drawings. */
export function columnsAt(lines: Line[], at: number): Columns | undefined {
  return barred(lines, at) ?? drawing(lines, at) ?? aligned(lines, at);
}

function barred(lines: Line[], at: number): Columns | undefined {
  const isRow = ({ text }: Line): boolean => /\S\s*[|│]\s*\S/.test(text.slice(0, 300)) && !isRuler(text);
  if (!isRow(lines[at] as Line)) return undefined;
  const run = takeWhile(lines, at, (line) => isRow(line) || (isRuler(line.text) && /[+|┼]/.test(line.text)));
  const rows = run.filter(isRow).map(({ text }) =>
    text
      .replace(/^[|│]|[|│]$/g, '')
      .split(/[|│]/)
      .map((cell) => cell.trim()),
  );
  const isRegular = rows.every((row) => row.length === rows[0]?.length);
  const isWords = rows.flat().every((cell) => cell.length < 3 || /[\p{L}\p{N}]/u.test(cell));
  if (run.length < 2) return undefined;
  if (rows.length < 2 || !isRegular || !isWords) return { node: asTyped(run), length: run.length };
  return { node: isRuler(run[1]?.text ?? '') ? table(rows) : headedTable(rows), length: run.length };
}

function drawing(lines: Line[], at: number): Columns | undefined {
  const isDrawn = ({ text }: Line): boolean =>
    (text.match(/[|/\\_^~#<>()[\]+=*.:-]/g)?.length ?? 0) > 0.45 * text.replaceAll(' ', '').length &&
    !/\.{4}.*\w$/.test(text.slice(0, 200));
  const first = lines[at] as Line;
  if (!isDrawn(first) || /^(.)\1+$/.test(first.text)) return undefined;
  const top = takeWhile(lines, at, (line, index) => index < at + 12 && isDrawn(line));
  if (top.filter(({ text }) => /[|/\\]/.test(text)).length < 3) return undefined;
  const run = takeWhile(lines, at, isDrawn);
  return { node: asTyped(run), length: run.length };
}

/** Two spaces after a sentence or an item's number are no gap between columns, but a row of dots is. */
function cellsOf({ raw, text, indent, tabbed }: Line): Cell[] {
  if (text.length > 400) return [];
  let spaced = raw.replace(/(?:\. ?){4,}/g, (dots) => ' '.repeat(dots.length));
  if (tabbed)
    spaced = spaced.replace(/(?<=\S) (?=\S)/g, (gap, at) => (isTabStop(tabbed, raw, at) ? '\t' : gap));
  const cells = [...spaced.matchAll(/\S(?:\S| (?=\S)|(?<=\p{Ll}[.!?:]["')]?) {2}(?=\S))*/gu)].map(
    (found) => ({
      text: found[0],
      start: found.index,
      end: found.index + found[0].length,
    }),
  );
  const isItem =
    cells.length === 2 && startsItem(text) && (bullet.test(text) || itemNumber.test(text) || indent < 9);
  return isItem && (cells[0]?.text.length ?? 0) < 7 ? [] : cells;
}

/** A tab can come to a single space. */
function isTabStop(tabbed: string[], raw: string, at: number): boolean {
  return at % 8 === 7 && tabbed.slice(0, -1).some((cell) => cell !== '' && raw.endsWith(cell, at));
}

function aligned(lines: Line[], at: number): Columns | undefined {
  const isRow = (line?: Line): boolean => !!line && !isRuler(line.text) && cellsOf(line).length > 1;
  if (!isRow(lines[at])) return undefined;
  const secondColumn = cellsOf(lines[at] as Line)[1]?.start ?? 0;
  const runsOver = (line: Line): boolean => line.text !== '' && line.indent >= secondColumn - 1;
  const run = takeWhile(lines, at, (line, index) =>
    isRuler(line.text) ? index === at + 1 && isRow(lines[index + 1]) : isRow(line) || runsOver(line),
  );
  const typed = run.filter(({ text }) => !isRuler(text));
  const isLoneRow = typed.length === 1 && !!typed[0]?.tabbed && cellsOf(typed[0]).length > 2;
  if (typed.filter(isRow).length < 2 && !isLoneRow) return undefined;
  const cells = typed.map(cellsOf);
  const rows = byTabs(typed) ?? byPosition(cells) ?? byCount(cells);
  if (rows) return { node: run.length > typed.length ? table(rows) : headedTable(rows), length: run.length };
  if (isJustified(typed)) return undefined;
  return { node: asTyped(run), length: run.length, doubt: typed[0]?.text };
}

/** One tab between cells, as a spreadsheet pastes them, so that two tabs mean an empty cell. */
function byTabs(lines: Line[]): string[][] | undefined {
  const rows = lines.map(({ tabbed }) => tabbed?.map((cell) => cell.trim()) ?? []);
  const width = rows[0]?.length ?? 0;
  const isUsed = (column: number): boolean => rows.some((row) => row[column]);
  const isRegular =
    rows.every((row) => row.length === width) && rows[0]?.every((_, column) => isUsed(column));
  return width > 1 && isRegular && !rows.flat().some((cell) => cell.includes('   ')) ? rows : undefined;
}

/** Columns are the stretches that cells overlap in. A line with no first cell may continue the row above. */
function byPosition(lines: Cell[][]): string[][] | undefined {
  const spans: { start: number; end: number }[] = [];
  for (const { start, end } of lines.flat().sort((a, b) => a.start - b.start)) {
    const last = spans.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else spans.push({ start, end });
  }
  const rows: string[][] = [];
  for (const cells of lines) {
    const row = spans.map((span) => cells.filter(({ start }) => start >= span.start && start < span.end));
    if (row.some((found) => found.length > 1)) return undefined;
    const above = rows.at(-1);
    const isOverflow = cells.length === 1 && row.at(-1)?.length === 1;
    if (isOverflow && above?.at(-1)) above.push(`${above.pop()} ${cells[0]?.text}`);
    else rows.push(row.map((found) => found[0]?.text ?? ''));
  }
  const width = commonest(lines.map((cells) => cells.length));
  const isOnlyMisaligned = spans.length !== width && lines.every((cells) => cells.length === width);
  return isOnlyMisaligned ? undefined : rows;
}

function byCount(lines: Cell[][]): string[][] | undefined {
  const isRegular = lines.every((cells) => cells.length === lines[0]?.length);
  const rows = lines.map((cells) => cells.map(({ text }) => text));
  return isRegular && !rows.slice(1).some((row) => /^\p{Ll}.*\s.*\s/u.test(row[0] ?? '')) ? rows : undefined;
}

/** Prose with spaces added to make its right edge straight. */
function isJustified(lines: Line[]): boolean {
  const isRunningText = ({ text }: Line): boolean => /^\p{Ll}/u.test(text) || endsSentence(text);
  return lines.every(({ text }) => !text.includes('    ')) && lines.some(isRunningText);
}

function asTyped(lines: Line[]): RootContent {
  const margin = lines.reduce((least, { indent }) => Math.min(least, indent), Infinity);
  return { type: 'code', value: lines.map(({ raw }) => raw.slice(margin)).join('\n') };
}
