import type { Roll } from '../../edition/nodes.ts';
import { readDice } from '../../formula/dice-notation.ts';
import { throwDice } from '../../formula/dice-throw.ts';

/** One roll on a table, or why there was none. */
export type Outcome<Table> = { title?: string; source: string; depth: number } & (
  | {
      table: Table;
      /** What the dice alone came to. */ thrown: number;
      total: number;
      results: Roll['results'];
    }
  | { failure: 'missing' | 'circle' | 'modifier' }
);

/** A table may send a roll back to itself, as "roll twice more" does, but not for ever. */
const limits = { rolls: 30, returns: 3 };

/** Rolls on a table, and then on each that its row names, in reading order. `added` is what a table's modifier comes to. */
export async function rollChain<Table extends { roll: Roll; added?: number }>(
  first: Table,
  find: (source: string) => Promise<Table | undefined>,
  random: () => number = Math.random,
): Promise<Outcome<Table>[]> {
  const outcomes: Outcome<Table>[] = [];
  async function rollOn(source: string, title: string | undefined, path: string[]): Promise<void> {
    const place = { source, title, depth: path.length };
    if (outcomes.length > limits.rolls) return;
    if (outcomes.length === limits.rolls || path.filter((each) => each === source).length > limits.returns)
      return void outcomes.push({ ...place, failure: 'circle' });
    const table = path.length === 0 ? first : await find(source);
    const sum = table && readDice(table.roll.thrown ?? table.roll.dice);
    if (!table || !sum) return void outcomes.push({ ...place, failure: 'missing' });
    if (Number.isNaN(table.added)) return void outcomes.push({ ...place, failure: 'modifier' });
    const thrown = throwDice(sum, random).total;
    const total = thrown + (table.added ?? 0);
    const results = table.roll.results.filter(({ ranges }) =>
      ranges.some(([low, high]) => low <= total && total <= high),
    );
    outcomes.push({ ...place, table, thrown, total, results });
    for (const next of results.flatMap((result) => result.next ?? []))
      await rollOn(next.source, next.title, [...path, source]);
  }
  await rollOn(first.roll.source, undefined, []);
  return outcomes;
}
