import type { Hidden } from '../hidden.ts';
import { layoutElement } from '../html/elements.ts';
import type { Replacement } from '../html/table-markdown.ts';
import type { HtmlTable } from '../html/tables.ts';
import { lastAtOrBefore } from '../rewrite.ts';
import { anyTag, readAttributes, tagParts } from '../tags.ts';
import { flatten } from './nest.ts';
import { Scan, rangeOf, within, type Doubt, type Range } from './scan.ts';

export interface Found {
  hidden: Hidden[];
  doubts: Doubt[];
}

export interface ConvertedTable extends HtmlTable {
  changes: Replacement[];
}

/** A tag's place in the text, and that of what stands for it in the text without HTML. */
interface Edit extends Range {
  plain: Range;
}

const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text.replace(/<[^<>]*>/g, ''));

/** Where the words start, after any tag of layout at an offset. */
export function pastTags(text: string, offset: number): number {
  const tag = /^<(\w+)[^<>]*>/.exec(text.slice(offset, offset + 700));
  return tag && layoutElement(tag[1]!) ? offset + tag[0].length : offset;
}

/** What Markdown would have for a tag, or nothing if it can stay as it is. */
function markdownFor(match: RegExpExecArray, scan: Scan, cell: Range | undefined): string | undefined {
  const { typed, rest, closing } = tagParts(match[0]);
  const role = layoutElement(typed)?.role;
  if (!role) return /^(?:b|strong|i|em|u|mark|small|br)$/i.test(typed) && rest ? `<${typed}>` : undefined;
  if (role === 'span' || role === 'link') return '';
  if (role === 'picture' || role === 'frame') {
    const { alt = '', title = '', src } = readAttributes(rest);
    return src ? `![${`${alt} ${title}`.trim()}](x.png)` : '';
  }
  if (cell)
    return !closing && hasWords(scan.text.slice(cell.start, Math.min(match.index, cell.start + 700)))
      ? '<br>'
      : '';
  const mark = role === 'heading' && !closing ? `${'#'.repeat(Number(typed[1]))} ` : '';
  const { start, end } = rangeOf(match);
  const line = scan.lines[scan.indexAt(start)]!;
  if (line.kind === 'text' && line.at === line.start) return `\n\n${mark}`;
  // An empty line would end the quote, item or table that this one is in.
  const before = scan.text.slice(Math.max(line.at, start - 300), start).split('|');
  const after = scan.text.slice(end, Math.min(line.end, end + 300)).split('|');
  if (!hasWords(before.at(-1)!)) return before.length > 1 ? '' : mark;
  return hasWords(after[0]!) ? '<br>' : '';
}

/** Every change that makes a text's HTML Markdown, in order. One may start within another. */
function changesTo(scan: Scan, tables: ConvertedTable[]): Replacement[] {
  const cells = tables.flatMap(({ caption, rows }) =>
    [caption ?? [], rows.flatMap(({ cells }) => cells)].flat(),
  );
  const [cellStarts, isInCell, isInTable] = [cells.map(({ start }) => start), within(cells), within(tables)];
  const tags = scan.marks(anyTag).flatMap((match) => {
    const cell = isInCell(match.index) ? cells[lastAtOrBefore(cellStarts, match.index)] : undefined;
    const markdown = !cell && isInTable(match.index) ? undefined : markdownFor(match, scan, cell);
    return markdown === undefined ? [] : { ...rangeOf(match), markdown };
  });
  return [...tables.flatMap(({ changes }) => changes), ...tags].sort((a, b) => a.start - b.start);
}

/**
 * The labelled passages and the doubts that `find` sees in a text once its HTML is Markdown, as in
 * `<font color="red">GM only:</font> …` or `<h2>DM notes</h2>`. A label that opens a `<div>` hides all of it, and
 * one that opens a caption hides its `<figure>` or table.
 */
export function findBehindHtml(
  text: string,
  from: number,
  tables: ConvertedTable[],
  find: (plain: string) => Found,
): Found {
  const nothing = { hidden: [], doubts: [] };
  const mayDress = ([tag]: RegExpExecArray): unknown =>
    /^<\w+\s/.test(tag) || layoutElement(tagParts(tag).typed);
  if (tables.length === 0 && ![...text.matchAll(anyTag)].some(mayDress)) return nothing;
  const scan = new Scan(text, text, from, () => false);
  const edits: Edit[] = [{ start: 0, end: 0, plain: { start: 0, end: 0 } }];
  /** Where a label may open each box: at its start, or at its caption's. */
  const openings: { at: number; box: Range }[] = [];
  const openBoxes: Range[] = [];
  let plain = '';
  for (const { markdown, ...typedAt } of changesTo(scan, tables)) {
    if (typedAt.start < edits.at(-1)!.end) continue;
    plain += text.slice(edits.at(-1)!.end, typedAt.start);
    const start = plain.length;
    plain += markdown;
    edits.push({ ...typedAt, plain: { start, end: plain.length } });
    const { typed, closing } = tagParts(text.slice(typedAt.start, typedAt.end));
    const figure = /^figcaption$/i.test(typed) && !closing && openBoxes.at(-1);
    if (figure) openings.push({ at: start, box: figure });
    if (layoutElement(typed)?.role !== 'box') continue;
    if (closing) Object.assign(openBoxes.pop() ?? {}, { end: start });
    else {
      const box = { start, end: start };
      openBoxes.push(box);
      openings.push({ at: start, box });
    }
  }
  if (edits.length === 1) return nothing;
  plain += text.slice(edits.at(-1)!.end);

  const [editStarts, boxStarts] = [edits.map((edit) => edit.plain.start), openings.map(({ at }) => at)];
  /** Where a character of the plain text came from: itself, or a whole tag. */
  const sourceOf = (offset: number): Range => {
    const edit = edits[lastAtOrBefore(editStarts, offset)]!;
    const start = edit.end + offset - edit.plain.end;
    return offset < edit.plain.end ? edit : { start, end: start + 1 };
  };
  const withItsBox = ({ start, end }: Hidden): Range => {
    const opening = openings[lastAtOrBefore(boxStarts, start)];
    const opensBox = opening && start - opening.at < 200 && /^[\s>]*$/.test(plain.slice(opening.at, start));
    if (!opensBox) return { start, end };
    const { at, box } = opening;
    if (at !== box.start) return { start: box.start, end: Math.max(end, box.end) };
    // A heading, bracket or callout has an end of its own.
    return { start, end: /[#[(>|]/.test(plain[start]!) ? end : Math.max(end, box.end) };
  };

  const tableStarts = tables.map(({ start }) => start);
  /** A passage that opens a table's caption, or runs into a table, takes all of that table. */
  const withItsTable = (start: number, end: number): [number, number] => {
    const table = tables[lastAtOrBefore(tableStarts, end - 1)];
    const isTaken =
      table && start < (table.caption?.end ?? table.start + 1) && !hasWords(text.slice(table.start, start));
    return isTaken ? [Math.min(start, table.start), Math.max(end, table.end)] : [start, end];
  };

  const { hidden, doubts } = find(plain);
  return {
    hidden: flatten(hidden)
      .filter(({ kind, start, innerStart, end }) => kind === 'secret' && start === innerStart && start < end)
      .map((span) => {
        const whole = withItsBox(span);
        const [start, end] = withItsTable(sourceOf(whole.start).start, sourceOf(whole.end - 1).end);
        return { ...span, start, innerStart: start, innerEnd: end, end, children: [] };
      }),
    doubts: doubts.map((doubt) => ({ ...doubt, at: sourceOf(doubt.at).start })),
  };
}
