import { commonest } from '../runs.ts';
import { minorWord } from '../patterns.ts';

/** A word, or a figure with the spaces inside it: `- 5%`, `1 - 5`. */
const token = /(?:(?<=\D )[-+–−] )?\d+%? [-–] \d+%?(?!\S)|(?<=\D )[-+–−] \d\S*|\S+/g;
const figure = /^(?:[-+–−<>≤≥~×x$£€]? ?[\d½¼¾]|d\d)/i;
const blank = /^(?:[-–—]{1,2}|n\/a)$/i;
const link = /^(?:to|per|or|and|by|of|at|in|on|for|than|with|x|[-+/&])$/i;

export function tokensOf(line: string): string[] {
  return line.match(token) ?? [];
}

/** Where cells could start: at each figure that doesn't carry on a phrase, as in "2 to 8" or "per 25". */
export function figuresIn(tokens: string[]): number[] {
  let depth = 0;
  return tokens.flatMap((word, at) => {
    const [before = '', after = '0'] = [tokens[at - 1], tokens[at + 1]];
    const isBlank =
      blank.test(word) && [before, after].every((other) => figure.test(other) || blank.test(other));
    const starts = depth <= 0 && (isBlank || (figure.test(word) && !link.test(before)));
    depth += Number(word.includes('(')) - Number(word.includes(')'));
    return starts ? [at] : [];
  });
}

/** The cells of rows that have lost their columns, or nothing if the lines don't agree on any. */
export function splitRows(lines: string[]): string[][] | undefined {
  const rows = lines.map(tokensOf);
  const figures = rows.map(figuresIn);
  const count = commonest(figures.map((found) => found.length).sort((a, b) => b - a)) ?? 0;
  const keyed = figures.filter((found) => found[0] === 0).length;
  const endInFigures = rows.every((row, at) => row.length > 1 && figures[at]?.at(-1) === row.length - 1);
  if (count === 0 || (rows.length < 3 && !endInFigures)) return undefined;
  if (keyed === rows.length) {
    if (rows.some((row) => row.length < 2)) return undefined;
    return rowsOfMeasures(rows, figures, count) ?? rows.map((row) => cut(row, [1]));
  }
  if (keyed > 0) return endInFigures ? rows.map((row) => cut(row, [row.length - 1])) : undefined;
  if (count > 1) return manyColumns(rows, figures, count);
  const starts = rows.map((row, at) => figures[at]?.[0] ?? lastPhrase(row));
  const haveFigures = figures.filter((found) => found.length > 0).length >= rows.length * 0.6;
  if (!haveFigures || starts.some((start) => start < 1)) return undefined;
  const cells = rows.map((row, at) => cut(row, [starts[at] ?? 1]));
  // "Chapter 1", "Chapter 2" is a list of names.
  return new Set(cells.map(([label]) => label)).size > rows.length / 2 ? cells : undefined;
}

/** Rows whose cells are each a figure with at most its unit, but for a name at the end of every row. */
function rowsOfMeasures(rows: string[][], figures: number[][], count: number): string[][] | undefined {
  if (count < 2 || figures.some((found) => found.length !== count)) return undefined;
  const starts = figures.map((found) => found.slice(1));
  const endInNames = rows.every((row, at) =>
    /^\p{Lu}\p{Ll}{2}/u.test(row[(starts[at]?.at(-1) ?? 0) + 1] ?? ''),
  );
  if (endInNames) for (const found of starts) found.push((found.at(-1) ?? 0) + 1);
  const cells = rows.map((row, at) => cut(row, starts[at] ?? []));
  const isMeasure = (cell: string): boolean => /^\S+(?: [-–] \S+| \d\S*)?(?: \p{Ll}{1,8}\.?)?$/u.test(cell);
  return cells.every((row) => row.slice(0, count).every(isMeasure)) ? cells : undefined;
}

function manyColumns(rows: string[][], figures: number[][], count: number): string[][] | undefined {
  const starts = figures.map((found) => found.slice(0, count));
  const whole = starts.filter((found) => found.length === count);
  const widths = Array.from({ length: count - 1 }, (_, column) =>
    commonest(whole.map((found) => (found[column + 1] ?? 0) - (found[column] ?? 0))),
  );
  if (whole.length <= rows.length / 2 || widths.some((width = 0) => width > 3)) return undefined;
  const hasNotes = rows.some((row, at) => starts[at]?.at(-1) === row.length - 1);
  const cells = rows.map((row, at) => {
    const found = withWordCells(starts[at] ?? [], row.length, widths, count);
    const end = (found.at(-1) ?? 0) + 1;
    return found.length < count ? [] : cut(row, hasNotes && end < row.length ? [...found, end] : found);
  });
  return cells.every((row) => row.length > 0) ? cells : undefined;
}

/** Where the cells start in a row that has too few figures. A cell longer than others in its column is taken for two. */
function withWordCells(
  found: number[],
  length: number,
  widths: (number | undefined)[],
  count: number,
): number[] {
  const starts = [...found];
  for (let column = 0; column < starts.length && starts.length < count; column++) {
    const usualEnd = (starts[column] ?? 0) + (widths[column] ?? 1);
    if (usualEnd < (starts[column + 1] ?? length)) starts.splice(column + 1, 0, usualEnd);
  }
  return starts;
}

/** Where a last cell of words starts: at the last capital that follows a small word or a bracket. */
function lastPhrase(row: string[]): number {
  return row.findLastIndex((word, at) => /^\p{Lu}/u.test(word) && /^\p{Ll}|[):]$/u.test(row[at - 1] ?? ''));
}

function cut(row: string[], starts: number[]): string[] {
  return [0, ...starts].map((start, at) => row.slice(start, starts[at]).join(' '));
}

/** Joins the likeliest neighbours among a header's words until there is one name a column. */
export function splitHeader(line: string, columns: number): string[] {
  const words = line.split(' ');
  const cells = words.map((word) => [word]);
  const isAbbreviation = (word = ''): boolean => /^\p{Lu}{2,3}$/u.test(word) && /\p{Ll}/u.test(line);
  const affinity = (left: string[] = [], right: string[] = []): number => {
    const [last = '', next = ''] = [left.at(-1), right[0]];
    if (next.startsWith('(')) return 100;
    const isRepeated = words.indexOf(next) !== words.lastIndexOf(next);
    const isLinked = minorWord.test(last) || minorWord.test(next);
    const apart = Number(isAbbreviation(last)) + Number(isAbbreviation(next));
    return 50 * Number(isLinked) + 20 * Number(isRepeated) - 10 * apart - 5 * (left.length + right.length);
  };
  while (cells.length > 1) {
    const affinities = cells.slice(1).map((right, at) => affinity(cells[at], right));
    const at = affinities.lastIndexOf(Math.max(...affinities));
    if (cells.length <= columns && affinities[at] !== 100) break;
    cells.splice(at, 2, cells.slice(at, at + 2).flat());
  }
  return cells.map((cell) => cell.join(' '));
}
