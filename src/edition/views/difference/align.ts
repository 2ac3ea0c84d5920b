import { diffArrays } from 'diff';

/** Something as it was and as it is. One side is missing when it was added or removed. */
export type Pair<Item> = { before: Item; after?: Item } | { before?: Item; after: Item };

/** A stretch that is the same on both sides, or else what gave way to what. */
interface Stretch<Item> {
  same: boolean;
  before: Item[];
  after: Item[];
}

/** The work of a comparison goes as the square of this, so past it all that differs counts as rewritten. */
const mostEdits = 400;
/** How many places ahead an item's new form is looked for. */
const reach = 8;

export function stretchesOf<Item>(
  before: Item[],
  after: Item[],
  keyOf: (item: Item) => string,
): Stretch<Item>[] {
  const [old, now] = [before.map(keyOf), after.map(keyOf)];
  // What one side alone has can match nothing. Leaving it out keeps a long rewrite within the limit.
  const [oldShared, nowShared] = [positionsShared(old, now), positionsShared(now, old)];
  const comparator = (was: number, is: number): boolean => old[was] === now[is];
  const changes = diffArrays(oldShared, nowShared, { comparator, maxEditLength: mostEdits }) ?? [];

  const stretches: Stretch<Item>[] = [];
  let [oldAt, nowAt] = [0, 0];
  function advance(same: boolean, oldEnd: number, nowEnd: number): void {
    if (oldEnd === oldAt && nowEnd === nowAt) return;
    if (stretches.at(-1)?.same !== same) stretches.push({ same, before: [], after: [] });
    while (oldAt < oldEnd) stretches.at(-1)!.before.push(before[oldAt++]!);
    while (nowAt < nowEnd) stretches.at(-1)!.after.push(after[nowAt++]!);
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
  return stretches;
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
  return stretchesOf(before, after, keyOf).flatMap((stretch) =>
    stretch.same
      ? stretch.before.map((before, index) => ({ before, after: stretch.after[index] }))
      : pairAlike(stretch, areAlike),
  );
}

function pairAlike<Item>(
  stretch: Stretch<Item>,
  areAlike: (before: Item, after: Item) => boolean,
): Pair<Item>[] {
  const pairs: Pair<Item>[] = [];
  let next = 0;
  for (const before of stretch.before) {
    const skipped = stretch.after.slice(next, next + reach).findIndex((after) => areAlike(before, after));
    if (skipped < 0) {
      pairs.push({ before });
      continue;
    }
    for (const end = next + skipped; next < end; next++) pairs.push({ after: stretch.after[next]! });
    pairs.push({ before, after: stretch.after[next++] });
  }
  return pairs.concat(stretch.after.slice(next).map((after) => ({ after })));
}
