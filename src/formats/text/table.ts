import { t } from '../../language/browser.ts';
import { type Alignment, pad, spaced, widest, wrap } from './wrap.ts';

const gutter = '  ';
/** Cells are not wrapped narrower than this, and a word longer than `longestWord` is cut. */
const [narrowest, longestWord] = [16, 30];

interface Column {
  /** The heading, then each row's cell. */
  cells: string[];
  align: Alignment;
  /** The widths at which it still reads well, at which only its heading wraps, and at which nothing does. */
  least: number;
  body: number;
  most: number;
}

function isFigure(cell: string): boolean {
  return /^([-+−–]?\d[\d,.]*\s?%?|[-–—]?)$/.test(cell);
}

function measure(cells: string[], given?: Alignment | null): Column {
  const rows = cells.slice(1);
  const body = widest(rows.flatMap((cell) => cell.split('\n')));
  const word = Math.min(longestWord, widest(cells.flatMap((cell) => cell.split(/[ \n]/))));
  const least = Math.max(1, word, Math.min(body, narrowest));
  const most = Math.max(least, body, widest(cells.slice(0, 1)));
  const align = given ?? (rows.every(isFigure) ? 'right' : 'left');
  return { cells, align, least, body: Math.max(least, body), most };
}

function span(widths: number[]): number {
  return widths.reduce((sum, width) => sum + width + gutter.length, -gutter.length);
}

/** Spare room goes evenly to the columns whose cells would wrap, and then to those whose headings would. */
function share(columns: Column[], width: number): number[] {
  const widths = columns.map(({ least }) => least);
  while (span(widths) > width) widths[widths.indexOf(Math.max(...widths))]! -= 1;
  for (const goal of ['body', 'most'] as const) {
    while (span(widths) < width) {
      const wants = columns.map((column, at) =>
        column[goal] > widths[at]! ? column[goal] / widths[at]! ** 2 : 0,
      );
      if (Math.max(...wants) === 0) break;
      widths[wants.indexOf(Math.max(...wants))]! += 1;
    }
  }
  return widths;
}

function grid(columns: Column[], width: number): string[] {
  const widths = share(columns, width);
  const [head = [], ...rows] = (columns[0]?.cells ?? []).map((_, row) => {
    const cells = columns.map(({ cells }, at) => wrap(cells[row] ?? '', widths[at]!));
    const height = Math.max(...cells.map((lines) => lines.length));
    // Headings stand on the rule, and cells hang from the top of their row.
    const lineOf = (lines: string[], line: number): string =>
      lines[row ? line : line - height + lines.length] ?? '';
    return Array.from({ length: height }, (_, line) =>
      cells
        .map((lines, at) => pad(lineOf(lines, line), widths[at]!, columns[at]?.align))
        .join(gutter)
        .trimEnd(),
    );
  });
  const rule = widths.map((each) => '-'.repeat(each)).join(gutter);
  const body = rows.some((lines) => lines.length > 1) ? spaced(rows) : rows.flat();
  return [...head.filter(Boolean), rule, ...body];
}

/** Aligned columns. A table too wide to read is printed in parts, each of which repeats the first column. */
export function tableLines(rows: string[][], align: (Alignment | null)[], width: number): string[] {
  const [first, ...others] = (rows[0] ?? []).map((_, at) =>
    measure(
      rows.map((row) => row[at] ?? ''),
      align[at],
    ),
  );
  if (!first) return [];
  const parts = [[first]];
  for (const column of others) {
    const part = parts.at(-1)!;
    const fits = span([...part, column].map(({ least }) => least)) <= width;
    if (fits || part.length === 1) part.push(column);
    else parts.push([first, column]);
  }
  return spaced(
    parts.map((part, index) => [...(index ? [`(${t('continued')})`] : []), ...grid(part, width)]),
  );
}
