import type { Heading, Table } from 'mdast';
import { readBand } from '../../campaign/calculator/band.ts';
import { cellLanguage } from '../../campaign/calculator/cell-language.ts';
import { plainText, walk } from '../../campaign/dialect/text.ts';
import { fraction, toNumber } from '../../formula/fraction.ts';
import type { Entry } from '../entry.ts';
import type { ScreenTable } from '../model.ts';

/** The numbers that a cell such as "4–6" or "9 or more" stands for, as the tests that one must pass. */
export type Range = [test: '<' | '≤' | '≥' | '>', limit: number][];

/**
 * The tables of a text that go on the GM's screen: any that has a name, and all of a rule's but those in its
 * examples. One with no name is titled by the heading above it.
 */
export function screenTables({
  page,
  reading,
}: Entry): Pick<ScreenTable, 'name' | 'title' | 'section' | 'page' | 'table'>[] {
  const found: ReturnType<typeof screenTables> = [];
  const examples = new Set<Table>();
  let heading: Heading | undefined;
  walk(reading.tree, (node) => {
    if (node.type === 'heading') heading = node;
    if (node.type === 'callout' && node.kind === 'example')
      walk(node, (inner) => void (inner.type === 'table' && examples.add(inner)));
    if (node.type === 'table' && (node.name || (page.kind === 'rule' && !examples.has(node)))) {
      const section = heading ? plainText(heading) : '';
      const named = node.name?.replace(/[-_]/g, ' ').replace(/^./u, (letter) => letter.toUpperCase());
      const name = node.name ?? `${page.id}_${node.id}`;
      found.push({ name, title: named ?? (section || page.title), section, page, table: node });
    }
    return node.type !== 'paragraph' && node.type !== 'table';
  });
  return found;
}

/** Each body row's ranges. They come from the columns that mostly hold numbers, and never from dice: "D10 − 4". */
export function rangesOf({ children: [head, ...rows] }: Table, lang = 'en'): Range[][] {
  const rangeIn = (text: string): Range | undefined =>
    (/d\d/i.test(text) ? undefined : readBand(cellLanguage(lang).inEnglish(text, 'band')))?.map(
      ([test, limit]) => [test, toNumber(fraction(limit))],
    );
  const columns = (head?.children ?? [])
    .map((_, column) => rows.map((row) => rangeIn(plainText(row.children[column] ?? row))))
    .filter((ranges) => 2 * ranges.filter(Boolean).length >= ranges.length);
  return rows.map((_, row) => columns.map((ranges) => ranges[row]).filter((range) => range !== undefined));
}
