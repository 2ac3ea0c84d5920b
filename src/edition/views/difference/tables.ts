import type { Translate } from '../../../language/wording.ts';
import { leastWidth } from '../../text.ts';
import { align, type Pair } from './align.ts';
import type { Grid } from './model.ts';
import { areAlike, compareWords, type Fate, type Words } from './words.ts';

interface RowDifference {
  fate: Fate | 'changed';
  cells: Words[][];
}

export interface TableDifference {
  kind: 'table';
  fate: Fate | 'changed';
  head: Words[][];
  /** A number stands for that many unchanged rows. */
  rows: (RowDifference | number)[];
}

/** A table no longer than this is shown whole. */
const shortTable = 8;

export function tablesAreAlike(before: Grid, after: Grid): boolean {
  const head = ({ rows }: Grid): string => rows[0]?.join(' ') ?? '';
  const side = ({ rows }: Grid): string => rows.map(([first]) => first).join(' ');
  return areAlike(head(before), head(after)) || areAlike(side(before), side(after));
}

/** Columns are matched by their headings and rows by their first cells, so that a new one shifts no other. */
export function compareTables({ before, after }: Pair<Grid>): TableDifference {
  const [oldHead = [], ...oldRows] = before?.rows ?? [];
  const [newHead = [], ...newRows] = after?.rows ?? [];
  const columns = align(
    [...oldHead.entries()],
    [...newHead.entries()],
    ([, heading]) => heading,
    () => true,
  );
  const cellsOf = (row: Pair<string[]>): Words[][] =>
    columns.map(({ before, after }) =>
      compareWords((before && row.before?.[before[0]]) ?? '', (after && row.after?.[after[0]]) ?? ''),
    );
  const rows = align(
    oldRows,
    newRows,
    ([first = '']) => first,
    (was, is) => areAlike(was.join(' '), is.join(' ')),
  ).map((row): RowDifference => {
    const cells = cellsOf(row);
    const isKept = cells.flat().every(({ fate }) => fate === 'kept');
    return { cells, fate: !row.before ? 'added' : !row.after ? 'removed' : isKept ? 'kept' : 'changed' };
  });
  return {
    kind: 'table',
    fate: !before ? 'added' : !after ? 'removed' : 'changed',
    head: cellsOf({ before: oldHead, after: newHead }),
    rows: rows.length > shortTable ? foldKept(rows) : rows,
  };
}

function foldKept(rows: RowDifference[]): TableDifference['rows'] {
  const folded: TableDifference['rows'] = [];
  for (const row of rows) {
    const last = folded.at(-1);
    if (row.fate !== 'kept') folded.push(row);
    else if (typeof last === 'number') folded[folded.length - 1] = last + 1;
    else folded.push(1);
  }
  return folded;
}

/** About how many letters a small phone shows side by side. */
const phoneLetters = 32;

const isChanged = (words: Words[]): boolean => words.some(({ fate }) => fate !== 'kept');
const shownRows = ({ rows }: TableDifference): RowDifference[] =>
  rows.filter((row) => typeof row !== 'number');

/** Whether a table that was revised is so wide that a change could be out of sight. */
export function hidesChanges(table: TableDifference): boolean {
  const rows = [table.head, ...shownRows(table).map((row) => row.cells)];
  const texts = rows.map((cells) => cells.map((words) => words.map(({ text }) => text).join('')));
  return table.fate === 'changed' && leastWidth(texts) > phoneLetters;
}

/** The cells that changed, under the first cell of their row. Those of the head have no `row`. */
export function changedCells(
  table: TableDifference,
  t: Translate,
): { row?: Words[]; cells: { column: Words[]; words: Words[] }[] }[] {
  const heads = table.head.flatMap((words, index) =>
    isChanged(words)
      ? { column: [{ fate: 'kept' as const, text: t('Column {number}', { number: index + 1 }) }], words }
      : [],
  );
  const rows = shownRows(table)
    .filter(({ fate }) => fate !== 'kept')
    .map(({ cells: [row = [], ...others] }) => ({
      row,
      cells: others.flatMap((words, index) =>
        isChanged(words) ? { column: table.head[index + 1]!, words } : [],
      ),
    }));
  return heads.length > 0 ? [{ cells: heads }, ...rows] : rows;
}
