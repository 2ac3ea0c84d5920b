import type { Fault } from '../../../base/problems.ts';
import type { Line } from '../signs/lines.ts';
import { rangeOf, type Range, type Scan } from '../signs/scan.ts';
import { readAttributes, tagParts, tagPattern } from '../tags.ts';

export interface TableTag extends Range {
  name: string;
  closing: boolean;
  attributes: Record<string, string>;
}

/** A cell or caption. Its range is what it holds. */
export interface Cell extends Range {
  tag: TableTag;
}

/** A row's range takes in its own tags. */
export interface Row extends Range {
  cells: Cell[];
}

export interface HtmlTable extends Range {
  tags: TableTag[];
  caption?: Cell;
  rows: Row[];
  /** Why Markdown has nothing like it. */
  flaw?: string;
}

const tableTag = new RegExp(
  `(?=</?(?:table|t[dhr]|t(?:head|body|foot)|caption|col(?:group)?)[\\s/>])${tagPattern.source}`,
  'giu',
);
/** Space, the marks of a quote, and what is hidden or only marks a secret. */
const nothing = /^(?:[\s>\uFDD2\uFDD3]|\u2E00\uFDD0\d+\u2E00|<br ?\/?>)*$/;

/** The outermost HTML tables in a text. Our own `<Table name="…">` is none. */
export function findTables(scan: Scan): HtmlTable[] {
  const tags = scan.marks(tableTag).flatMap((match): TableTag[] => {
    const { typed, rest, closing } = tagParts(match[0]);
    const tag = { ...rangeOf(match), name: typed.toLowerCase(), closing, attributes: readAttributes(rest) };
    return scan.isFenced(tag.start) ? [] : [tag];
  });
  const tables: HtmlTable[] = [];
  for (let first = 0; first < tags.length; first++) {
    const [tag, next] = [tags[first]!, tags[first + 1]];
    if (tag.name !== 'table' || tag.closing || !next) continue;
    const isEmpty = next.closing && nothing.test(scan.text.slice(tag.end, next.start));
    if (next.name === 'table' && (!isEmpty || 'name' in tag.attributes)) continue;
    let [last, depth] = [first, 1];
    while (depth > 0 && tags[last + 1])
      if (tags[++last]!.name === 'table') depth += tags[last]!.closing ? -1 : 1;
    const table = readTable(tags.slice(first, last + 1), scan);
    tables.push(depth > 0 ? { ...table, flaw: 'it has no </table>' } : table);
    first = last;
  }
  return tables;
}

/** Reads rows and cells as a browser does, for which their ends are optional. */
function readTable(tags: TableTag[], scan: Scan): HtmlTable {
  const table: HtmlTable = { start: tags[0]!.start, end: tags.at(-1)!.end, tags, rows: [] };
  const flaws: string[] = [];
  let row: Row | undefined;
  for (const [at, tag] of tags.slice(0, -1).entries()) {
    const { name, closing, attributes } = tag;
    const after = { start: tag.end, end: tags[at + 1]!.start, tag };
    if (name === 'table' && at > 0) flaws.push('it has another table in it');
    if (['colspan', 'rowspan'].some((key) => (attributes[key] || '1') !== '1'))
      flaws.push('it has merged cells (colspan or rowspan)');
    const isCell = name === 'td' || name === 'th';
    if (row && (isCell || (name === 'tr' && closing))) row.end = isCell && !closing ? after.end : tag.end;
    if (!isCell) row = undefined;
    if (!closing && !row && (isCell || name === 'tr'))
      table.rows.push((row = { start: tag.start, end: isCell ? after.end : tag.end, cells: [] }));
    if (isCell && !closing) row!.cells.push(after);
    else if (name === 'caption' && !closing && !table.caption && table.rows.length === 0)
      table.caption = after;
    else if (!nothing.test(scan.text.slice(after.start, after.end)))
      flaws.push('it has text outside its cells');
  }
  table.rows = table.rows.filter(({ cells }) => cells.length > 0);
  if (new Set(table.rows.map(({ cells }) => cells.length)).size > 1)
    flaws.push("its rows don't all have the same number of cells");
  const [first, ...rest] = scan.lines.slice(scan.indexAt(table.start), scan.indexAt(table.end - 1) + 1);
  const startsBlock = ({ kind, isItem, content }: Line): boolean =>
    isItem || /^(?:heading|fence|row)$/.test(kind) || content.startsWith('[!');
  if (rest.some(startsBlock) || /<(?:[ou]l|h[1-6])\b/i.test(scan.text.slice(table.start, table.end)))
    flaws.push('a cell has a list, heading or other block in it');
  if (/^(?:row|heading)$/.test(first!.kind)) flaws.push('it is in a heading or another table');
  return flaws[0] ? { ...table, flaw: flaws[0] } : table;
}

export function describeFlaw(flaw: string): Fault {
  return {
    message: `This HTML table can't become a table here, since ${flaw}.`,
    fix: 'Give each row one <td> or <th> of plain text for each column, or write it as rows of | cells |, with a |---|---| line under the header.',
  };
}

/** For a table in HTML or Markdown. */
export function describeSecretHead(head: string): Fault {
  return {
    message: `This table's ${head} is secret, but its rows would be published.`,
    fix: `To hide them, put <Secret> … </Secret> around the whole table. To publish them, give it a ${head} that is not secret.`,
  };
}
