import { judgeHeading, judgeLabel, mayHoldSign } from '../../../language/privacy/index.ts';
import { findLabel } from './label.ts';
import { endOfBlock } from './extents.ts';
import { withoutFiller, type Line } from './lines.ts';
import type { Range, Scan } from './scan.ts';

/** Each cell of a row, without the space around it. */
export function cellsOf({ content, at }: Line): Range[] {
  const text = content.replace(/\\\||\[\[[^[\]]{1,300}\]\]/g, (kept) => '_'.repeat(kept.length));
  const cells: Range[] = [];
  let start = at;
  for (const cell of text.split('|')) {
    const first = start + cell.length - cell.trimStart().length;
    cells.push({ start: first, end: first + cell.trim().length });
    start += cell.length + 1;
  }
  return cells.slice(text.startsWith('|') ? 1 : 0, text.endsWith('|') ? -1 : undefined);
}

/**
 * Hides a table's columns whose header is for the GM, its rows whose first cell is, and what follows a label in any
 * other cell. Returns the table's last line.
 */
export function hideInTable(scan: Scan, index: number): number | undefined {
  const { lines, text } = scan;
  if (lines[index]!.kind !== 'row') return undefined;
  const last = endOfBlock(lines, index, lines[index]!.quotes);
  const wordsIn = ({ start, end }: Range): string => text.slice(start, end);

  const header = cellsOf(lines[index]!);
  const verdicts = header.map((cell) =>
    judgeHeading(withoutFiller(wordsIn(cell)).replace(/<(?!br>)\/?\w+>/gi, ' ')),
  );
  if (verdicts[0] === 'plain') {
    scan.hide(lines[index]!.at, lines[last]!.end, { isBlock: true });
    return last;
  }
  for (const [column, cell] of header.entries()) {
    if (verdicts[column] === 'plain') scan.hide(cell.start, cell.end);
    // A column headed "GM" says who ran each game.
    else if (verdicts[column] === 'doubtful' && findLabel(`${wordsIn(cell)}:`, 0, true))
      scan.doubt(cell, undefined, 'put <Secret> … </Secret> in each cell of the column');
  }

  const hasColumn = verdicts.includes('plain');
  for (const row of lines.slice(index + 2, last + 1)) {
    if (!hasColumn && !mayHoldSign(row.content)) continue;
    const cells = cellsOf(row);
    // "Secret | He is a spy" is a fact about someone, where "Secret | DC 15" is a kind of door.
    const isFact = cells.length === 2 && !/\d/.test(wordsIn(cells[1]!)) && wordsIn(cells[1]!).includes(' ');
    // A label with a row to itself may head the rows under it.
    const mayHeadRows =
      cells.length > 1 && row !== lines[last] && cells.slice(1).every(({ start, end }) => start >= end);
    for (const [column, cell] of cells.entries()) {
      const label = findLabel(wordsIn(cell), cell.start, true);
      if (verdicts[column] === 'plain') {
        if (cell.start < cell.end) scan.hide(cell.start, cell.end);
      } else if (label?.verdict === 'plain' && label.isFirst && label.isLast && mayHeadRows)
        scan.doubtEnd(label);
      else if (label?.verdict === 'plain' && label.isFirst && column === 0)
        scan.hide(row.at, row.end, { isBlock: true });
      else if (label?.verdict === 'plain' && !label.isLast) scan.hide(label.start, cell.end);
      else if (label) scan.doubt(label);
      else if (isFact && column === 0 && judgeLabel(withoutFiller(wordsIn(cell))) === 'plain')
        scan.doubt(cell);
    }
  }
  return last;
}
