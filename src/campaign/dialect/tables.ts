import type { Code, Nodes, Paragraph, PhrasingContent, Table, TableCell, TableRow } from 'mdast';
import { describeSecretHead } from './html/tables.ts';
import { markOn } from './marks.ts';
import type { Secret } from './nodes.ts';
import { isForGmAlone, type Reader } from './reader.ts';
import { readRoll } from './rolls/index.ts';
import { plainText, trimPhrasing } from './text.ts';

/** Whether one of the parser's cells had a secret cut out of it, and holds nothing else but punctuation. */
function isCutOut(cell: TableCell | undefined, { tokens }: Reader): boolean {
  const pieces = (node: Nodes): ReturnType<typeof tokens.split> => {
    if ('value' in node) return tokens.split(node.value);
    return 'children' in node ? node.children.flatMap(pieces) : node.type === 'image' ? [node.type] : [];
  };
  const all = cell ? pieces(cell) : [];
  const isWord = (piece: (typeof all)[number]): boolean =>
    typeof piece === 'string' ? /[\p{L}\p{N}]/u.test(piece) : piece.kind === 'node';
  return all.some((piece) => typeof piece !== 'string' && piece.kind === 'gap') && !all.some(isWord);
}

/** A cell as a calculator reads it: struck-out text is gone, and a raised 1 after a 5 doesn't make 51. */
function asCounted(node: Nodes): Nodes {
  const tag = node.type === 'element' ? node.tag : node.type;
  if (['delete', 'del', 's'].includes(tag)) return { type: 'text', value: '' };
  if (tag === 'sup' || tag === 'sub') return { type: 'text', value: ` (${plainText(node)})` };
  return 'children' in node ? ({ ...node, children: node.children.map(asCounted) } as Nodes) : node;
}

/** Whether a paragraph holds the rows of a table whose header went with a secret. */
function hasLostHeader(node: Paragraph, reader: Reader): boolean {
  const { text } = reader;
  if (!node.children.some((each) => each.type === 'text' && /^\|/m.test(each.value))) return false;
  const [start, end] = [text.lastIndexOf('\n\n', reader.start(node)) + 1, reader.end(node)];
  const divider = text.slice(start, end).search(/^[ \t>]*\|[ :]*-[-|: ]*$/m);
  return divider >= 0 && reader.isCut(text.lastIndexOf('|', start + divider - 1));
}

/** Reports rows that Markdown doesn't take for a table. They would print as bars, and a secret cell would hide no row. */
export function checkLooseRows(node: Code | Paragraph, reader: Reader): void {
  const start = reader.text.lastIndexOf('\n', reader.start(node)) + 1;
  const typed = reader.text.slice(start, reader.end(node));
  if (node.type === 'paragraph' && !isForGmAlone(reader) && hasLostHeader(node, reader)) {
    const { message, fix } = describeSecretHead('header');
    return reader.report(reader.start(node), message, fix);
  }
  if (isForGmAlone(reader) || !/\|(?:[ \t*_]*<|[ :]*[-–—])/.test(typed)) return;
  const secretRow = /^[ \t>]*\|[ \t*_]*(?=<secret)/im.exec(typed);
  const secretAt = secretRow ? start + secretRow.index + secretRow[0].length : -1;
  const divider =
    node.type === 'paragraph' &&
    /\|[ \t]*\n(\|[ :]*[-–—][-–—:| ]*)$/m.exec(
      node.children.map((each) => ('value' in each ? each.value : '…')).join(''),
    )?.[1];
  if (secretRow && reader.cutWithin(secretAt, secretAt)) {
    const fix =
      'Join it to a table, with no empty line between, or put <Secret> … </Secret> around the whole row.';
    reader.report(secretAt, 'This row is in no table, so its other cells would be published.', fix);
  } else if (divider) {
    const fix = 'Give it one |--- for each cell of the header, in plain hyphens.';
    reader.report(
      start + Math.max(typed.indexOf(divider), 0),
      "This line doesn't match the header above it, so there is no table.",
      fix,
    );
  }
}

/** The first secret of some nodes that are nothing but secrets. */
function wholeSecret(nodes: Nodes[]): Secret | undefined {
  const secrets = nodes.map((node) =>
    node.type === 'secret' ? node : 'children' in node ? wholeSecret(node.children) : undefined,
  );
  return secrets.every(Boolean) ? secrets[0] : undefined;
}

/** A table without its hidden rows and with every row as wide as the header. It notes the cells for calculators. */
export function convertTable(
  table: Table,
  reader: Reader,
  convertCell: (cell: TableCell) => PhrasingContent[],
): Table {
  const [header, ...body] = table.children as [TableRow, ...TableRow[]];
  const width = header.children.length;
  const hasGaps = reader.cutWithin(reader.start(table), reader.end(table) + 80);
  const shown = hasGaps ? body.filter((row) => !isCutOut(row.children[0], reader)) : body;

  const rows = [header, ...shown].map((row): TableRow => {
    const cells = row.children.map((cell): TableCell => ({
      type: 'tableCell',
      children: trimPhrasing(convertCell(cell)),
    }));
    if (cells.slice(width).some(({ children }) => children.length > 0)) {
      const fix = 'Add a column to the header, or write \\| for a | that belongs in a cell.';
      reader.report(
        reader.start(row),
        `This row has ${cells.length} cells, but the header has ${width}.`,
        fix,
      );
    }
    const children = Array.from(
      { length: width },
      (_, column): TableCell => cells[column] ?? { type: 'tableCell', children: [] },
    );
    const first = row === header ? undefined : wholeSecret(children[0]?.children ?? []);
    const secret = first && markOn(first);
    return { type: 'tableRow', children, at: reader.start(row), ...(secret && { secret }) };
  });

  const texts = (row: TableRow): string[] => row.children.map((cell) => plainText(asCounted(cell)));
  for (const [column, cell] of hasGaps ? header.children.entries() : []) {
    if (isCutOut(cell, reader) && rows.slice(1).some((row) => texts(row)[column])) {
      const fix =
        'To hide them, put <Secret> … </Secret> in each cell of the column too, or head it "GM only". To publish them, give the header a word that is not secret.';
      reader.report(
        reader.start(cell),
        "This column's header is secret, but its cells would be published.",
        fix,
      );
    }
  }

  // An empty column would tell players that something is hidden. Calculators still count it.
  const isGone = header.children.map((cell, column) => hasGaps && column > 0 && isCutOut(cell, reader));
  const kept = <T>(cells: T[]): T[] => cells.filter((_cell, column) => !isGone[column]);
  const converted: Table = {
    type: 'table',
    align: table.align && kept(table.align),
    children: hasGaps ? rows.map((row) => ({ ...row, children: kept(row.children) })) : rows,
    at: reader.start(table),
  };
  const cutCells = shown.map((row) => (hasGaps ? row.children.map((cell) => isCutOut(cell, reader)) : []));
  const cutLines =
    hasGaps &&
    table.children.some((row) => {
      const nextLine = reader.text.indexOf('\n', reader.end(row) - 1) + 1;
      return (
        nextLine > 0 &&
        reader.cutWithin(nextLine, nextLine + reader.text.slice(nextLine, nextLine + 80).search(/[^\s>]|$/))
      );
    });
  const hasHiddenRows = shown.length < body.length || cutLines;
  const roll = readRoll(converted, texts, hasHiddenRows, reader);
  if (roll) converted.roll = roll;
  reader.tableData.set(converted, () => ({
    columns: texts(rows[0]!),
    rows: rows.slice(1).map((row, index) => ({
      cells: texts(row).map((text, column) => (cutCells[index]?.[column] ? null : text)),
      place: reader.placeAt(row.at ?? 0),
    })),
    hasHiddenRows,
    place: reader.placeAt(converted.at ?? 0),
  }));
  return converted;
}
