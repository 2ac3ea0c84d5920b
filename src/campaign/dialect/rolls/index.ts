import type { Table, TableRow } from 'mdast';
import { obtain } from '../../../base/lazy.ts';
import { totalsOf } from '../../../formula/dice-totals.ts';
import type { Reader } from '../reader.ts';
import { findGaps, findOverlaps, spanOf, withOpenEnds } from './coverage.ts';
import { asDigits, diceBesideTitle, diceIn, diceWithModifier } from './header.ts';
import type { Roll, RollRange, RollResult } from './model.ts';
import { readRanges } from './ranges.ts';

const knownTotals = new Map<string, number[] | undefined>();

/**
 * How a table rolls, if its first header is dice and its first column their totals. `texts` gives a row's cells. Gaps and
 * overlaps are warned of, except for gaps where rows were cut.
 */
export function readRoll(
  table: Table,
  texts: (row: TableRow) => string[],
  hasHiddenRows: boolean,
  reader: Reader,
): Roll | undefined {
  const [head, ...body] = table.children as [TableRow, ...TableRow[]];
  const header = texts(head);
  const stated = diceIn(header[0] ?? '') ?? diceWithModifier(header[0] ?? '');
  const written = stated ?? diceBesideTitle(header[0] ?? '');
  if (!written || body.length === 0) return undefined;
  const { dice, modifier } = written;
  const digits = asDigits(written, readRanges(texts(body[0]!)[0] ?? '', undefined)?.[0]?.[0]);
  const thrown = digits ?? written;
  const totals = obtain(knownTotals, thrown.dice, () => totalsOf(thrown.sum));
  // A row that is dice too heads another table, under this one.
  const all = body.map(texts);
  const end = all.findIndex(([first = '']) => diceIn(first));
  // With a modifier, a d10 can really come to 0, unless its rows run from 1 up to a 0.
  const endsInZero = /^1(?!\d)/.test(all[0]![0] ?? '') && /(?<!\d)0$/.test(all.at(-1)![0] ?? '');
  const sides = modifier && !endsInZero ? /^100+$/ : /^10+$/;
  const top = totals?.[0] === 1 && sides.test(String(totals.length)) ? totals.length : undefined;
  const rows = end < 0 ? all : all.slice(0, end);
  const resultsFrom = (from: number, to: number): RollResult[] =>
    rows.flatMap((cells, row) => {
      const ranges = readRanges(cells[from] ?? '', top);
      return ranges ? { row, columns: [from + 1, to] as [number, number], ranges } : [];
    });

  // A long table may go on beside itself, under the same dice. Anything else beside it is another table.
  const starts = header.flatMap((text, column) => {
    const own = (text === header[0] ? written : diceIn(text))?.dice.toLowerCase();
    return own && resultsFrom(column, 0).length > 0 ? { column, own } : [];
  });
  const [first = [], ...beside] = starts.map(({ column, own }, index) =>
    own === dice.toLowerCase() ? resultsFrom(column, starts[index + 1]?.column ?? header.length) : [],
  );
  const whole = [first, ...beside].flat();
  const isContinued = findOverlaps(whole).length * 2 < beside.flat().length;
  let results = starts[0]?.column === 0 ? (isContinued ? whole : first) : [];

  const filled = rows.flatMap((cells, row) => (cells[0] ? row : []));
  if (2 * first.length < filled.length || results.length === 0) {
    // With one row for each total, the rows need no numbers.
    if (!stated || hasHiddenRows || end >= 0 || filled.length !== totals?.length) return undefined;
    results = filled.map((row, index) => ({
      row,
      columns: [0, header.length],
      ranges: [[totals[index]!, totals[index]!]],
    }));
  }

  // A table with a modifier needn't start as low as its dice do.
  const [least] = modifier ? spanOf(results) : [-Infinity];
  const needed = hasHiddenRows || !totals ? [] : totals.filter((total) => total >= least);
  const gaps = findGaps(
    needed,
    results.flatMap(({ ranges }) => ranges),
  );
  if (!stated && (gaps.length > 0 || findOverlaps(results).length > 0)) return undefined;
  if (gaps.length > 0) {
    const listed = gaps.slice(0, 8).map(describe).join(', ') + (gaps.length > 8 ? ' and more' : '');
    reader.warn(table.at!, `This ${dice} table has no row for ${listed}.`, 'Add a row, or widen a range.');
  }
  // A secret row may say what a public one really is.
  for (const { item, other, shared } of findOverlaps(results.filter(({ row }) => !body[row]!.secret)).slice(
    0,
    8,
  )) {
    const { line } = reader.placeAt(body[other.row]!.at!);
    const message = `This row and the one on line ${line} both have ${describe(shared)}, so that roll gives both.`;
    reader.warn(body[item.row]!.at!, message, 'Change one of the two ranges.');
  }
  if (modifier && totals && !hasHiddenRows) results = withOpenEnds(results, totals);
  return { source: '', dice, ...(digits && { thrown: digits.dice }), ...(modifier && { modifier }), results };
}

function describe([low, high]: RollRange): string {
  return low === high
    ? String(low)
    : high > 1e9
      ? `${low} or more`
      : low < -1e9
        ? `${high} or less`
        : `${low}–${high}`;
}
