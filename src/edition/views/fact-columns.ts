import { obtain } from '../../base/lazy.ts';
import { slug } from '../../base/slug.ts';
import type { Edition, Page } from '../model.ts';
import { ranksOf } from './fact-order.ts';

/** A fact that several pages of a list have. Its arrays go by the pages' places in the list. */
export interface FactColumn {
  id: string;
  name: string;
  ranks: (number | undefined)[];
  /** Whether it sorts as numbers or dates do. */
  areSizes: boolean;
  /** What it can be filtered by. It is empty if that would be of no use. */
  choices: { id: string; label: string; rows: number[] }[];
}

/** More than these would be no help to a reader. */
const limits = { columns: 20, choices: 100, unshared: 12 };

/** A name or value as it is compared and put in an address. Signs count, so that -1 is not +1. */
function idOf(words: string): string {
  return /^[\p{L}\p{M} '’-]+$/u.test(words) ? slug(words) || words : words.toLowerCase();
}

/** `Common, Elvish` is a list, though it was typed without brackets. A date or a sentence is not. */
function itemsIn(value: string): string[] {
  const items = value.split(/[,;] /);
  return items.every((item) => !/\d/.test(item) && item.split(' ').length <= 4) ? items : [value];
}

function choicesOf(
  cells: Map<number, string[]>,
  rowCount: number,
  areSizes: boolean,
  edition: Edition,
): FactColumn['choices'] {
  const byId = new Map<string, FactColumn['choices'][number]>();
  for (const [row, values] of cells) {
    for (const label of values.flatMap(itemsIn)) {
      const { rows } = obtain(byId, idOf(label), () => ({ id: idOf(label), label, rows: [] }));
      if (rows.at(-1) !== row) rows.push(row);
    }
  }
  const choices = [...byId.values()];
  const narrows = choices.some(({ rows }) => rows.length < rowCount);
  const areShared = choices.length * 1.5 <= choices.reduce((sum, { rows }) => sum + rows.length, 0);
  const areFew =
    !areSizes && choices.length <= limits.unshared && choices.every(({ label }) => label.length <= 40);
  if (!narrows || choices.length > limits.choices || !(areShared || areFew)) return [];
  const { ranks } = ranksOf(
    choices.map(({ label }) => label),
    edition,
  );
  const rankOf = new Map(choices.map((choice, index) => [choice, ranks[index] ?? choices.length]));
  return choices.sort((a, b) => rankOf.get(a)! - rankOf.get(b)!);
}

/** The facts that a list of these pages sorts and filters by, the commonest first. */
export function factColumns(pages: Page[], edition: Edition): FactColumn[] {
  const found = new Map<string, { name: string; cells: Map<number, string[]> }>();
  for (const [row, { facts }] of pages.entries()) {
    for (const { name, values } of facts) {
      const { cells } = obtain(found, idOf(name), () => ({ name, cells: new Map() }));
      obtain(cells, row, () => []).push(...values);
    }
  }
  return [...found]
    .filter(([, { cells }]) => pages.length > 1 && (cells.size > 1 || pages.length <= limits.unshared))
    .sort(([, a], [, b]) => b.cells.size - a.cells.size)
    .slice(0, limits.columns)
    .map(([id, { name, cells }]) => {
      const { ranks, areSizes } = ranksOf(
        pages.map((_, row) => cells.get(row)?.join(', ')),
        edition,
      );
      return { id, name, ranks, areSizes, choices: choicesOf(cells, pages.length, areSizes, edition) };
    });
}
