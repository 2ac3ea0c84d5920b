import { isDeepStrictEqual } from 'node:util';
import type { Element } from 'hast';
import type { State } from 'hast-util-to-mdast';
import type { PhrasingContent, RootContent } from 'mdast';
import { checkCells } from '../../limits.ts';
import { secret, table, text } from '../../nodes.ts';
import { headedTable } from '../../structure/headed-table.ts';
import { inlined } from '../../tree.ts';
import { textOfHtml, findAll } from './elements.ts';

function rowsOf(node: Element): Element[][] {
  return findAll(node, /^tr$/).map((row) => findAll(row, /^t[dh]$/));
}

/** Whether a table only placed things on the page, so that its cells are to be read one after another. */
export function isLayout(node: Element): boolean {
  const filled = rowsOf(node)
    .map((row) => row.filter((cell) => textOfHtml(cell).trim()))
    .filter((row) => row.length > 0);
  if (filled.length < 2 || filled.every((row) => row.length === 1)) return true;
  const holdsPage = (cell: Element): boolean =>
    textOfHtml(cell).length > 900 && findAll(cell, /^(?:p|br|li|h\d)$/).length > 3;
  const hasHeader = filled[0]?.every(({ tagName }) => tagName === 'th');
  const parts = hasHeader ? /^table$/ : /^(?:table|h[12]|pre)$/;
  return findAll(node, parts).length > 0 || (!hasHeader && filled.flat().some(holdsPage));
}

/** A cell that spans rows is repeated in each, so that every row reads alone. One that spans columns is not. */
export function convertTable(state: State, node: Element, moved: string[]): RootContent[] {
  const source = rowsOf(node).filter((row) => row.length > 0);
  const grid: PhrasingContent[][][] = source.map(() => []);
  let count = 0;
  for (const [top, cells] of source.entries()) {
    let left = 0;
    for (const cell of cells) {
      while (grid[top]?.[left]) left++;
      const content = inlined(state.toFlow(state.all(cell)));
      const width = Math.min(Math.max(Number(cell.properties['colSpan']) || 1, 1), 100);
      for (const row of grid.slice(top, top + Math.max(Number(cell.properties['rowSpan']) || 1, 1))) {
        checkCells((count += width));
        for (let step = 0; step < width; step++)
          row[left + step] = step === 0 ? structuredClone(content) : [];
      }
    }
  }
  const captions = findAll(node, /^caption$/).flatMap((caption) => state.toFlow(state.all(caption)));
  // A first row of one cell across the whole table is its caption.
  const title = source.length > 2 && source[0]?.length === 1 ? grid.shift()?.[0] : undefined;
  if (title) captions.push({ type: 'paragraph', children: title });
  const [first = [], second] = source.slice(title ? 1 : 0);
  const isHeader = (row: Element[]): boolean =>
    row.every((cell) => cell.tagName === 'th' || !textOfHtml(cell).trim());
  const hasGroups = first.some(({ properties }) => Number(properties['colSpan']) > 1);
  const hasTwoTiers =
    hasGroups &&
    !!second &&
    grid.length > 2 &&
    (isHeader(second) || first.some(({ properties }) => properties['rowSpan'] === 2));
  if (hasTwoTiers) {
    moved.push(...[...first, ...second].map(textOfHtml));
    grid.splice(0, 2, joinTiers(grid[0] ?? [], grid[1] ?? []));
  }
  const isHeaded = hasTwoTiers || isHeader(first);
  const rows = withoutSpacers(grid.map((row) => Array.from(row, (cell = []) => cell))).map(hiddenIfDeleted);
  return rows.length === 0 ? captions : [...captions, isHeaded ? table(rows) : headedTable(rows)];
}

/** "Pace" over "Walk" and "Run" as "Pace Walk" and "Pace Run", since a table has one row of headers. */
function joinTiers(upper: PhrasingContent[][], lower: PhrasingContent[][]): PhrasingContent[][] {
  let group: PhrasingContent[] = [];
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, column) => {
    const [above = [], below = []] = [upper[column], lower[column]];
    if (above.length > 0) group = above;
    return isDeepStrictEqual(group, below) ? below : [...structuredClone(group), text(' '), ...below];
  });
}

/** Hides a row of nothing but comments, such as Word's deleted rows, which would otherwise show empty. */
function hiddenIfDeleted([first = [], ...rest]: PhrasingContent[][]): PhrasingContent[][] {
  const isDeleted = first.length > 0 && [first, ...rest].flat().every(({ type }) => type === 'html');
  return [isDeleted ? [secret([text('–'), ...first], false)] : first, ...rest];
}

function withoutSpacers(grid: PhrasingContent[][][]): PhrasingContent[][][] {
  const isFilled = (cell: PhrasingContent[]): boolean =>
    cell.some((node) => node.type !== 'text' || node.value.trim());
  const used = new Set(grid.flatMap((row) => row.flatMap((cell, column) => (isFilled(cell) ? column : []))));
  return grid.filter((row) => row.some(isFilled)).map((row) => row.filter((_, column) => used.has(column)));
}
