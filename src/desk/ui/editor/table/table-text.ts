import type { Text } from '@codemirror/state';
import { tsvParseRows } from 'd3-dsv';
import { findHidden } from '../../../../campaign/dialect/hidden.ts';

export interface Cell {
  text: string;
  /** The tag that hides the whole cell, which may name an issue. */
  secret?: string;
}

export interface Table {
  name: string;
  /** The header is the first. All are as long. */
  rows: Cell[][];
  /** Each column's part of the line under the header, such as `--:`. */
  rules: string[];
  /** What starts each line, in a quote or a list. */
  indent: string;
}

const indentOf = (line: string): string => /^[\s>]*/.exec(line)![0];
const isRules = (line: string): boolean =>
  /^[\s>|:-]+$/.test(line) && line.includes('-') && line.includes('|');
const opening = /^[\s>]*<Table\s+name\s*=\s*["“']([^"”']*)["”']\s*>\s*$/i;
const closing = /^[\s>]*<\/Table>\s*$/i;

/** The name that a table's first line gives it, if that is its tag. */
export function nameOfTable(firstLine: string): string {
  return opening.exec(firstLine)?.[1] ?? '';
}

/** Where each cell is in a row. A bar after a backslash or in a wikilink divides nothing. */
export function cellsOf(line: string): { from: number; to: number }[] {
  const bars = [...line.matchAll(/\\.|\[\[[^[\]]*\]\]|\|/g)].filter(([sign]) => sign === '|');
  const edges = [indentOf(line).length - 1, ...bars.map(({ index }) => index), line.trimEnd().length];
  return edges
    .slice(1)
    .map((to, index) => ({ from: edges[index]! + 1, to }))
    .filter(({ from, to }, index, all) => from < to || (index > 0 && index < all.length - 1));
}

/** The lines of the table at a position, with the tags that name it. */
export function findTable(doc: Text, at: number): { from: number; to: number } | undefined {
  const text = (number: number): string => (number >= 1 && number <= doc.lines ? doc.line(number).text : '');
  const past = (number: number, step: number): number =>
    number + step + (text(number + step) === indentOf(text(number + step)) ? step : 0);
  let first = doc.lineAt(at).number;
  if (opening.test(text(first))) first = past(first, 1);
  else if (closing.test(text(first))) first = past(first, -1);
  if (!text(first).includes('|')) return undefined;
  let last = first;
  while (text(first - 1).includes('|')) first--;
  while (text(last + 1).includes('|')) last++;
  while (first < last && !isRules(text(first + 1))) first++;
  if (first === last) return undefined;
  if (opening.test(text(past(first, -1))) && closing.test(text(past(last, 1))))
    [first, last] = [past(first, -1), past(last, 1)];
  return { from: doc.line(first).from, to: doc.line(last).to };
}

/** Reads what `findTable` found. It is undefined if a secret or comment crosses cells, which a grid can't show. */
export function readTable(source: string): Table | undefined {
  const lines = source.split('\n');
  const name = nameOfTable(lines[0]!);
  const rowLines = lines.filter((line) => line.includes('|'));
  const [header = [], rules = [], ...body] = rowLines.map((line) =>
    cellsOf(line).map(({ from, to }) => line.slice(from, to).trim()),
  );
  const width = body.reduce((most, row) => Math.max(most, row.length), header.length);
  let isSound = true;
  function readCell(typed = ''): Cell {
    const [first] = findHidden(typed, 0, () => (isSound = false));
    const isSecret = first?.kind === 'secret' && first.start === 0 && first.end === typed.length;
    const text = (isSecret ? typed.slice(first.innerStart, first.innerEnd) : typed).replaceAll('\\|', '|');
    return isSecret ? { text, secret: typed.slice(0, first.innerStart) } : { text };
  }
  const rows = [header, ...body].map((row) =>
    Array.from({ length: width }, (_, index) => readCell(row[index])),
  );
  return isSound ? { name, rows, rules, indent: indentOf(rowLines[0]!) } : undefined;
}

export function writeTable({ name, rows, rules, indent }: Table): string {
  const cells = rows.map((row) =>
    row.map(({ text, secret }) => {
      const typed = text
        .trim()
        .replace(/\s*\n\s*/g, '<br>')
        .replaceAll('|', '\\|');
      return secret ? `${secret}${typed}</Secret>` : typed;
    }),
  );
  // One long cell would otherwise pad every row.
  const widths = cells[0]!.map((_, index) =>
    cells.reduce((most, row) => Math.max(most, row[index]!.length > 20 ? 0 : row[index]!.length), 3),
  );
  const dashes = widths.map((width, index) => {
    const rule = rules[index] ?? '';
    return `${rule.startsWith(':') ? ':' : '-'}${'-'.repeat(width - 2)}${rule.endsWith(':') ? ':' : '-'}`;
  });
  const lines = cells
    .toSpliced(1, 0, dashes)
    .map((row) => `| ${row.map((cell, index) => cell.padEnd(widths[index]!)).join(' | ')} |`);
  const tagged = name.trim()
    ? [`<Table name="${name.trim().replace(/["<>|]/g, '')}">`, '', ...lines, '', '</Table>']
    : lines;
  return tagged.map((line) => (indent + line).trimEnd()).join('\n');
}

/** Lays cells copied from a spreadsheet over a grid, which grows to fit them. A secret cell stays secret. */
export function pasteCells(rows: Cell[][], row: number, column: number, copied: string): Cell[][] {
  const pasted = tsvParseRows(copied);
  const width = pasted.reduce((most, cells) => Math.max(most, column + cells.length), rows[0]!.length);
  return Array.from({ length: Math.max(rows.length, row + pasted.length) }, (_, down) =>
    Array.from({ length: width }, (_, across) => {
      const cell = rows[down]?.[across] ?? { text: '' };
      return { ...cell, text: pasted[down - row]?.[across - column]?.replace(/\r?\n/g, '<br>') ?? cell.text };
    }),
  );
}
