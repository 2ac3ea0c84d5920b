import { Refusal } from '../base/problems.ts';

export const megabyte = 1024 * 1024;

export const limits = {
  files: 20_000,
  /** A text, HTML or Markdown file. */
  textBytes: 5 * megabyte,
  /** A Word file or a picture. */
  packedBytes: 100 * megabyte,
  unpackedBytes: 250 * megabyte,
  /** The markup inside a Word file, pictures apart. */
  wordMarkupBytes: 30 * megabyte,
  /** Tags inside one another. */
  nesting: 400,
  /** Lists or quotations inside one another, which must stay within what a page may have. */
  markdownNesting: 50,
  tableCells: 200_000,
  lines: 200_000,
  /** Opening tags. Converting takes time by the square of those that stand side by side. */
  tags: 200_000,
};

export function checkSize(bytes: number, limit: number, what: string): void {
  if (bytes > limit)
    throw new Refusal(`${what} is over ${limit / megabyte} MB. Split it into smaller files.`);
}

export function checkParts(text: string): void {
  const counts = { lines: /\n[^\S\n]{0,80}\S/g, tags: /<[a-z]/gi };
  for (const part of ['lines', 'tags'] as const) {
    if ((text.match(counts[part])?.length ?? 0) > limits[part])
      throw new Refusal(`It has more than ${limits[part]} ${part}. Split it into smaller files.`);
  }
}

export function checkNesting(depth: number, limit = limits.nesting): void {
  if (depth > limit) {
    throw new Refusal(`It is nested more than ${limit} deep. Save it as plain text.`);
  }
}

export function checkCells(cells: number): void {
  if (cells > limits.tableCells) {
    throw new Refusal(`It has a table of more than ${limits.tableCells} cells. Split the table.`);
  }
}
