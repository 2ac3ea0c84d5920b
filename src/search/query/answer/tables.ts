import type { Language } from '../../language/language.ts';
import type { FoundKeyword } from '../lookup.ts';
import { shareIn, sureShare } from './shares.ts';
import type { Block } from './statements.ts';

/**
 * The column to bring into view for a row or a table's heads, counted from 0. The keywords that don't name the row
 * choose it by its head, or else by the row's own cell. The first column is always in view.
 */
export function askedColumn(block: Block, keywords: FoundKeyword[], language: Language): number | undefined {
  const { passage, label, columns = block } = block;
  if (passage.kind !== 'row') return bestCell(block.heads, keywords, 1);
  const rest = keywords.filter((keyword) => shareIn(label, keyword) < sureShare);
  return bestCell(columns.heads, rest, 1) ?? bestCell(passage.cells.map(language.terms), rest, 1);
}

/** The cell that has most of these keywords, counted from 0. There is none before `first`. */
function bestCell(cells: string[][] = [], keywords: FoundKeyword[], first = 0): number | undefined {
  const values = cells.map((terms, at) =>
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
      bestCell(table.heads, keywords.slice(place, place + 1)),
    );
    return { number: Number(word), column: Math.min(before ?? after ?? 0, after ?? Infinity) };
  });
  return (cells) =>
    wanted.some(({ number, column }) => {
      const [, low, high = low] = /^\D{0,12}(\d+)(?: ?[–-] ?(\d+))?\D{0,12}$/.exec(cells[column] ?? '') ?? [];
      return number >= Number(low) && number <= Number(high);
    });
}
