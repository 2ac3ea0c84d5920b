import type { FoundKeyword } from '../lookup.ts';
import { shareIn } from './shares.ts';
import type { Block } from './statements.ts';

/** The column that these keywords name best, counted from 0. There is none before `first`. */
export function askedColumn({ heads = [] }: Block, keywords: FoundKeyword[], first = 0): number | undefined {
  const values = heads.map((terms, at) =>
    at < first ? 0 : keywords.reduce((sum, keyword) => sum + keyword.value * shareIn(terms, keyword), 0),
  );
  const most = Math.max(0, ...values);
  return most ? values.indexOf(most) : undefined;
}

/**
 * Gives a test of whether a row is the one to look up for a number in the query. The number belongs to the column that
 * the word beside it names, as in "level 6", or else to the first. A cell may be a range.
 */
export function lookUpIn(table: Block, keywords: FoundKeyword[]): (cells: string[]) => boolean {
  const wanted = keywords.flatMap(({ word }, at) => {
    if (!/^\d+$/.test(word)) return [];
    const [before, after] = [at - 1, at + 1].map((place) =>
      askedColumn(table, keywords.slice(place, place + 1)),
    );
    return { number: Number(word), column: Math.min(before ?? after ?? 0, after ?? Infinity) };
  });
  return (cells) =>
    wanted.some(({ number, column }) => {
      const [, low, high = low] = /^\D{0,12}(\d+)(?: ?[–-] ?(\d+))?\D{0,12}$/.exec(cells[column] ?? '') ?? [];
      return number >= Number(low) && number <= Number(high);
    });
}
