import { diffArrays } from 'diff';

/** Something as it was and as it is. One side is missing when it was added or removed. */
export type Pair<Item> = { before: Item; after?: Item } | { before?: Item; after: Item };

/** Neighbouring items that are the same in both lists, or else old items and the new ones that replaced them. */
interface Run<Item> {
  same: boolean;
  before: Item[];
  after: Item[];
}

/** A diff takes time as the square of its edits. With more than this, the whole text counts as rewritten. */
const mostEdits = 400;
/** How many places ahead an item's new form is looked for. */
const lookAhead = 8;

export function diffRuns<Item>(before: Item[], after: Item[], keyOf: (item: Item) => string): Run<Item>[] {
  const [old, now] = [before.map(keyOf), after.map(keyOf)];
  // An item that only one list has can't match, so it is kept out of the diff and doesn't count as an edit.
  const [oldShared, nowShared] = [positionsShared(old, now), positionsShared(now, old)];
  const comparator = (was: number, is: number): boolean => old[was] === now[is];
  const changes = diffArrays(oldShared, nowShared, { comparator, maxEditLength: mostEdits }) ?? [];

  const runs: Run<Item>[] = [];
  let [oldAt, nowAt] = [0, 0];
  function advance(same: boolean, oldEnd: number, nowEnd: number): void {
    if (oldEnd === oldAt && nowEnd === nowAt) return;
    if (runs.at(-1)?.same !== same) runs.push({ same, before: [], after: [] });
    while (oldAt < oldEnd) runs.at(-1)!.before.push(before[oldAt++]!);
    while (nowAt < nowEnd) runs.at(-1)!.after.push(after[nowAt++]!);
  }
  let passed = 0;
  for (const { added, removed, value } of changes) {
    for (const is of added ? [] : value) {
      const was = oldShared[passed++]!;
      if (removed) continue;
      advance(false, was, is);
      advance(true, was + 1, is + 1);
    }
  }
  advance(false, old.length, now.length);
  return runs;
}

function positionsShared(keys: string[], others: string[]): number[] {
  const shared = new Set(others);
  return keys.flatMap((key, position) => (shared.has(key) ? position : []));
}

/** Pairs equal items, and between those the ones that are alike. */
export function align<Item>(
  before: Item[],
  after: Item[],
  keyOf: (item: Item) => string,
  areAlike: (before: Item, after: Item) => boolean,
): Pair<Item>[] {
  return diffRuns(before, after, keyOf).flatMap((run) =>
    run.same
      ? run.before.map((before, index) => ({ before, after: run.after[index] }))
      : pairAlike(run, areAlike),
  );
}

function pairAlike<Item>(run: Run<Item>, areAlike: (before: Item, after: Item) => boolean): Pair<Item>[] {
  const pairs: Pair<Item>[] = [];
  let next = 0;
  for (const before of run.before) {
    const skipped = run.after.slice(next, next + lookAhead).findIndex((after) => areAlike(before, after));
    if (skipped < 0) {
      pairs.push({ before });
      continue;
    }
    for (const end = next + skipped; next < end; next++) pairs.push({ after: run.after[next]! });
    pairs.push({ before, after: run.after[next++] });
  }
  return pairs.concat(run.after.slice(next).map((after) => ({ after })));
}
