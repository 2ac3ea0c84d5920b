import type { RootContent } from 'mdast';
import { table } from '../../nodes.ts';
import { endsSentence } from '../../patterns.ts';
import { readDateline } from '../../structure/dateline.ts';
import { headedTable } from '../../structure/headed-table.ts';
import { byCount, byPosition, byTabs, cellsOf, splitCrowded } from './cells.ts';
import { isRuler, takeWhile, type Line } from './lines.ts';

/** A table or a drawing. `doubt` is set where the columns were too ragged to be sure of. */
export interface Columns {
  node: RootContent;
  length: number;
  doubt?: string;
  /** The words of a header of several lines, which are now read down each column. */
  moved?: string;
}

/** Reads lines whose spacing carries meaning: columns set with bars, tabs or spaces, and drawings. */
export function columnsAt(lines: Line[], at: number): Columns | undefined {
  return barredTable(lines, at) ?? drawing(lines, at) ?? alignedTable(lines, at);
}

/** A line with a whole `||spoiler||`, or with no bars but those at one end of a longer one. */
const spoilerBars = /^[^|]*\|\|(?:[^|]+\|\||[^|]*$)/;

function barredTable(lines: Line[], at: number): Columns | undefined {
  const isRow = ({ text }: Line): boolean =>
    /\S\s*[|│]\s*\S/.test(text.slice(0, 300)) && !isRuler(text) && !spoilerBars.test(text);
  if (!isRow(lines[at] as Line)) return undefined;
  const run = takeWhile(lines, at, (line) => isRow(line) || (isRuler(line.text) && /[+|┼]/.test(line.text)));
  const rows = run.filter(isRow).map(({ text }) =>
    text
      .replace(/^[|│]|[|│]$/g, '')
      .split(/[|│]/)
      .map((cell) => cell.trim()),
  );
  const isRegular = rows.every((row) => row.length === rows[0]?.length);
  const isWords = rows.flat().every((cell) => cell.length < 3 || /[\p{L}\p{N}]/u.test(cell));
  if (run.length < 2) return undefined;
  if (rows.length < 2 || !isRegular || !isWords) return { node: asTyped(run), length: run.length };
  return { node: isRuler(run[1]?.text ?? '') ? table(rows) : headedTable(rows), length: run.length };
}

function drawing(lines: Line[], at: number): Columns | undefined {
  const isDrawn = ({ text }: Line): boolean =>
    (text.match(/[|/\\_^~#<>()[\]+=*.:-]/g)?.length ?? 0) > 0.45 * text.replaceAll(' ', '').length &&
    !/\.{4}.*\w$/.test(text.slice(0, 200));
  const first = lines[at] as Line;
  if (!isDrawn(first) || /^(.)\1+$/.test(first.text)) return undefined;
  const top = takeWhile(lines, at, (line, index) => index < at + 12 && isDrawn(line));
  if (top.filter(({ text }) => /[|/\\]/.test(text)).length < 3) return undefined;
  const run = takeWhile(lines, at, isDrawn);
  return { node: asTyped(run), length: run.length };
}

function alignedTable(lines: Line[], at: number): Columns | undefined {
  const isRow = (line?: Line): boolean => !!line && !isRuler(line.text) && cellsOf(line).length > 1;
  if (!isRow(lines[at])) return undefined;
  const secondColumn = cellsOf(lines[at] as Line)[1]?.start ?? 0;
  const runsOver = (line: Line): boolean => line.text !== '' && line.indent >= secondColumn - 1;
  const endsHeader = (index: number): boolean =>
    index <= at + 3 &&
    isRow(lines[index + 1]) &&
    lines.slice(at, index).every(({ text }) => !isRuler(text) && (index === at + 1 || !/\d/.test(text)));
  const run = takeWhile(lines, at, (line, index) =>
    isRuler(line.text) ? endsHeader(index) : isRow(line) || runsOver(line),
  );
  const typed = run.filter(({ text }) => !isRuler(text));
  const isLoneRow = typed.length === 1 && !!typed[0]?.tabbed && cellsOf(typed[0]).length > 2;
  if (typed.filter(isRow).length < 2 && !isLoneRow) return undefined;
  if (at < 15 && typed.length < 4 && typed.some(isMasthead)) return undefined;
  const cells = typed.map(cellsOf);
  const regular = byTabs(typed) ?? byPosition(cells) ?? byCount(cells);
  if (!regular && isJustified(typed)) return undefined;
  const rows = regular ?? byPosition(splitCrowded(cells));
  if (!rows) return { node: asTyped(run), length: run.length, doubt: typed[0]?.text };

  const ruled = run.findIndex(({ text }) => isRuler(text));
  const header = rows.slice(0, ruled < 0 ? unruledHeader(rows) : Math.min(ruled, rows.length - 1));
  if (header.length === 0) return { node: headedTable(rows), length: run.length };
  const names = rows[0]?.map((_, column) => header.map((row) => row[column]).join(' ')) ?? [];
  const moved = header.length > 1 ? names.join(' ') : undefined;
  return { node: table([names, ...rows.slice(header.length)]), length: run.length, moved };
}

function isMasthead({ text }: Line): boolean {
  return readDateline(text).isNamed;
}

/**
 * How many rows are the header, where no ruler says: two lines of words above figures, if the upper leaves a column
 * out.
 */
function unruledHeader([first = [], second = [], ...rest]: string[][]): number {
  const isWords = !/\d/.test([...first, ...second].join('')) && first.includes('') && !second.includes('');
  return isWords && rest.length > 1 && rest.every((row) => /\d/.test(row.join(''))) ? 2 : 0;
}

/** Whether lines are prose, with spaces added to make its right edge straight. */
function isJustified(lines: Line[]): boolean {
  const isRunningText = ({ text }: Line): boolean => /^\p{Ll}/u.test(text) || endsSentence(text);
  return lines.every(({ text }) => !text.includes('    ')) && lines.some(isRunningText);
}

function asTyped(lines: Line[]): RootContent {
  const margin = lines.reduce((least, { indent }) => Math.min(least, indent), Infinity);
  return { type: 'code', value: lines.map(({ raw }) => raw.slice(margin)).join('\n') };
}
