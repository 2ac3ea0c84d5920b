import type { Paragraph, PhrasingContent, RootContent } from 'mdast';
import type { Manuscript } from '../manuscript.ts';
import { paragraph, table, text } from '../nodes.ts';
import { runsOf } from '../runs.ts';
import { endsSentence, isCapitals, isTitleLike, startsItem, unclearColumns } from '../patterns.ts';
import { isOnlyWords, lineOf, shownText } from '../tree.ts';
import { readDateline } from './dateline.ts';
import { figuresIn, splitHeader, splitRows, tokensOf } from './flattened-rows.ts';
import { headedTable, isColumnName } from './headed-table.ts';

/** What readers put for a tab, because HTML would make a space of it. */
export const tab = '\u2003';
const gap = /\u2003[\u2003\u00a0 ]*|\u00a0[\u00a0 ]{2,}/;
const keyedRow = /^(.{1,12}?) = (.+)$/;

/** Makes tables of paragraphs that are really rows: parted by tabs, by equals signs, or by nothing at all. */
export function findTables(manuscript: Manuscript): void {
  const { tree } = manuscript;
  tree.children = replaceRuns(tree.children, isTabbed, (run) => [headedTable(run.map(cellsOf))]);
  tree.children = replaceRuns(tree.children, isKeyed, (run) => [
    table([[], ...run.map((row) => keyedRow.exec(lineOf(row))?.slice(1) ?? [])]),
  ]);
  if (manuscript.source.format !== 'text') return;
  tree.children = replaceRuns(tree.children, couldBeRow, (run) =>
    runsOf(run, isSameTable).flatMap((rows) => flattenedTable(rows, manuscript)),
  );
}

function replaceRuns(
  blocks: RootContent[],
  test: (block: Paragraph) => boolean,
  replace: (run: Paragraph[]) => RootContent[],
): RootContent[] {
  const passes = (block: RootContent): boolean => block.type === 'paragraph' && test(block);
  return runsOf(blocks, (before, block) => passes(before) && passes(block)).flatMap((run) =>
    run.length > 1 ? replace(run as Paragraph[]) : run,
  );
}

function isTabbed(block: Paragraph): boolean {
  const line = shownText(block).trim();
  return line.length < 300 && gap.test(line) && cellsOf(block).length > (startsItem(line) ? 2 : 1);
}

function cellsOf({ children }: Paragraph): PhrasingContent[][] {
  return splitAtGaps(children).filter((cell) =>
    cell.some((node) => node.type !== 'text' || node.value.trim()),
  );
}

function splitAtGaps(nodes: PhrasingContent[]): PhrasingContent[][] {
  const cells: PhrasingContent[][] = [[]];
  for (const node of nodes) {
    let parts: PhrasingContent[][] = [[node]];
    if (node.type === 'text') parts = node.value.split(gap).map((part) => [text(part)]);
    if (node.type === 'strong' || node.type === 'emphasis') {
      parts = splitAtGaps(node.children).map((children) =>
        isOnlyWords(paragraph(children)) && !lineOf(paragraph(children)) ? [] : [{ ...node, children }],
      );
    }
    cells.at(-1)?.push(...(parts[0] ?? []));
    cells.push(...parts.slice(1));
  }
  return cells;
}

function isKeyed(block: Paragraph): boolean {
  return (
    isOnlyWords(block) && /\d/.test(keyedRow.exec(lineOf(block))?.[1] ?? '') && !startsItem(lineOf(block))
  );
}

function couldBeRow(block: Paragraph): boolean {
  const line = lineOf(block);
  if (line.length > 100 || /(?::|\.\.|…)$|@|:\/\//.test(line) || startsItem(line) || !isOnlyWords(block))
    return false;
  const { date, volume, isNamed } = readDateline(line);
  return !date && !volume && !isNamed && (!endsSentence(line) || hasFigure(line));
}

/** Whether two lines are rows of one table. A title without figures starts something new. */
function isSameTable(before: Paragraph, row: Paragraph): boolean {
  const [above, line] = [lineOf(before), lineOf(row)];
  if (before.data?.indent !== row.data?.indent) return false;
  if (row.data?.afterGap) return !!before.data?.afterGap && hasFigure(above) && hasFigure(line);
  return hasFigure(line) || (hasFigure(above) && !isTitleLike(line));
}

function hasFigure(line: string): boolean {
  return figuresIn(tokensOf(line)).length > 0;
}

function flattenedTable(run: Paragraph[], manuscript: Manuscript): RootContent[] {
  // A sentence that happens to hold a figure may stand just before or after a table.
  const sentences = run.map((row) => endsSentence(lineOf(row)));
  const [start, end] = [sentences.indexOf(false), sentences.lastIndexOf(false) + 1];
  if (end - start > 1 && end - start < run.length) {
    return [...run.slice(0, start), ...flattenedTable(run.slice(start, end), manuscript), ...run.slice(end)];
  }
  const [first = '', ...rest] = run.map(lineOf);
  const hasLead = !hasFigure(first) || first.split(' ').every(isColumnName);
  const lines = hasLead ? rest : [first, ...rest];
  const isProse =
    lines.filter(endsSentence).length > lines.length / 3 && !lines.every((line) => /^\d/.test(line));
  const rows = lines.length > (run.at(-1)?.data?.afterGap ? 2 : 1) && !isProse ? splitRows(lines) : undefined;
  if (!rows) {
    // The next section's title may have a figure in it.
    const [above, last] = [lines.slice(0, -1), lines.at(-1) ?? ''];
    if (above.length > 2 && isTitleLike(last) && !isProse && splitRows(above)) {
      return [...flattenedTable(run.slice(0, -1), manuscript), ...run.slice(-1)];
    }
    if (!isProse && lines.filter((line) => figuresIn(tokensOf(line)).length > 1).length > 2) {
      manuscript.doubts.push({ message: unclearColumns, near: first });
    }
    return run;
  }

  const columns = rows.reduce((least, row) => Math.min(least, row.length), Infinity);
  const words = first.split(' ');
  const namesColumns = columns > 2 || isCapitals(first) || (words.length < 4 && words.some(isColumnName));
  const isHeader = hasLead && words.length >= columns && namesColumns;
  manuscript.doubts.push({
    message: 'This table had lost its columns. See that each figure is in the right one.',
    near: `| ${rows[0]?.[0]} `,
  });
  const node = table([isHeader ? splitHeader(first, columns) : [], ...rows]);
  return hasLead && !isHeader ? [...run.slice(0, 1), node] : [node];
}
