import { commonest } from '../../runs.ts';
import { bullet, itemNumber, startsItem } from '../../patterns.ts';
import type { Line } from './lines.ts';

interface Cell {
  text: string;
  start: number;
  end: number;
}

/** A line's cells, parted by wide gaps or rows of dots. Two spaces after a sentence or an item's number are no gap. */
export function cellsOf({ raw, text, indent, tabbed }: Line): Cell[] {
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

/** Whether the single space at `at` was typed as a tab. */
function isTabStop(tabbed: string[], raw: string, at: number): boolean {
  return at % 8 === 7 && tabbed.slice(0, -1).some((cell) => cell !== '' && raw.endsWith(cell, at));
}

/** Rows with one tab between cells, as a spreadsheet pastes them, so that two tabs mean an empty cell. */
export function byTabs(lines: Line[]): string[][] | undefined {
  const rows = lines.map(({ tabbed }) => tabbed?.map((cell) => cell.trim()) ?? []);
  const width = rows[0]?.length ?? 0;
  const isUsed = (column: number): boolean => rows.some((row) => row[column]);
  const isRegular =
    rows.every((row) => row.length === width) && rows[0]?.every((_, column) => isUsed(column));
  return width > 1 && isRegular && !rows.flat().some((cell) => cell.includes('   ')) ? rows : undefined;
}

/** Rows whose columns are the stretches that cells overlap in. A line with no first cell may continue the row above. */
export function byPosition(lines: Cell[][]): string[][] | undefined {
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

/** Splits in two each cell that ran into the next column, with only one space between them. */
export function splitCrowded(lines: Cell[][]): Cell[][] {
  const starts = Map.groupBy(lines.flat(), ({ start }) => start);
  const columns = [...starts].flatMap(([start, cells]) => (cells.length >= lines.length / 2 ? start : []));
  const part = ({ text, start, end }: Cell): Cell[] => {
    const at = columns.find((column) => text[column - start - 1] === ' ' && column < end);
    if (at === undefined) return [{ text, start, end }];
    const rest = { text: text.slice(at - start), start: at, end };
    return [...part({ text: text.slice(0, at - start - 1), start, end: at - 1 }), ...part(rest)];
  };
  return lines.map((cells) => cells.flatMap(part));
}

export function byCount(lines: Cell[][]): string[][] | undefined {
  const isRegular = lines.every((cells) => cells.length === lines[0]?.length);
  const rows = lines.map((cells) => cells.map(({ text }) => text));
  return isRegular && !rows.slice(1).some((row) => /^\p{Ll}.*\s.*\s/u.test(row[0] ?? '')) ? rows : undefined;
}
