import type { PhrasingContent, Table } from 'mdast';
import { paragraph, table, text } from '../nodes.ts';
import { isCapitals } from '../patterns.ts';
import { isBold, lineOf } from '../tree.ts';

type Cell = string | PhrasingContent[];

const columnName =
  /^(?:name|item|type|roll|die|dice|\d?d\d+|d%|result|effect|cost|price|weight|level|rank|mod(?:ifier)?|bonus|penalty|damage|duration|difficulty|notes?|description|value|range|chance|player|character)s?$/i;

/** A table whose source doesn't say if it has a header. One that seems to have none gets an empty one. */
export function headedTable(rows: Cell[][]): Table {
  return table(startsWithHeader(rows) ? rows : [[], ...rows]);
}

export function isColumnName(word: string): boolean {
  return columnName.test(word);
}

function startsWithHeader(rows: Cell[][]): boolean {
  const [first = [], ...rest] = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? cell : lineOf(paragraph(cell)))),
  );
  if (rest.length === 0 || first.some((cell) => cell.length > 40) || first[0]?.endsWith(':')) return false;
  if (isBoldRow(rows[0]) && !isBoldRow(rows[1])) return true;
  if (isCapitals(first.join(' ')) && !isCapitals(rest[0]?.join(' ') ?? '')) return true;
  if (first.some((cell) => /\d/.test(cell) && !isColumnName(cell))) return false;
  const headsFigures = (column: number): boolean =>
    rest.filter((row) => /\d/.test(row[column] ?? '')).length > rest.length / 2;
  return (
    first.some((cell, column) => cell !== '' && headsFigures(column)) || first.slice(1).some(isColumnName)
  );
}

function isBoldRow(row: Cell[] = []): boolean {
  return isBold(paragraph(row.flatMap((cell) => (typeof cell === 'string' ? text(cell) : cell))));
}
