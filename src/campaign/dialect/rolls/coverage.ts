import { lastAtOrBefore } from '../rewrite.ts';
import type { RollRange, RollResult } from './model.ts';
import { beyond } from './ranges.ts';

/** The runs of `totals`, which rise, that no range holds. */
export function findGaps(totals: number[], ranges: RollRange[]): RollRange[] {
  const gaps: RollRange[] = [];
  let next = 0;
  for (const [low, high] of [...ranges.toSorted(([a], [b]) => a - b), [Infinity, Infinity] as RollRange]) {
    const last = lastAtOrBefore(totals, low - 1);
    if (last >= next) gaps.push([totals[next]!, totals[last]!]);
    next = Math.max(next, lastAtOrBefore(totals, high) + 1);
  }
  return gaps;
}

/** Each item that has a number which one that starts no later has too, with that other and what they share. */
export function findOverlaps<Item extends { ranges: RollRange[] }>(
  items: Item[],
): { item: Item; other: Item; shared: RollRange }[] {
  const all = items.flatMap((item) => item.ranges.map(([low, high]) => ({ item, low, high })));
  const overlaps: ReturnType<typeof findOverlaps<Item>> = [];
  let furthest: (typeof all)[number] | undefined;
  for (const each of all.sort((a, b) => a.low - b.low)) {
    if (furthest && each.low <= furthest.high && each.item !== furthest.item)
      overlaps.push({
        item: each.item,
        other: furthest.item,
        shared: [each.low, Math.min(each.high, furthest.high)],
      });
    if (!furthest || each.high > furthest.high) furthest = each;
  }
  return overlaps;
}

/** A modifier can carry a roll past a table's end. Where that end is as far as the dice alone go, its row takes those rolls. */
export function withOpenEnds(results: RollResult[], totals: number[]): RollResult[] {
  const [least, most] = spanOf(results);
  const open = ([low, high]: RollRange): RollRange => [
    low === least && low <= totals[0]! ? -beyond : low,
    high === most && high >= totals.at(-1)! ? beyond : high,
  ];
  return results.map((result) => ({ ...result, ranges: result.ranges.map(open) }));
}

/** From the lowest number that any result has to the highest. */
export function spanOf(results: RollResult[]): RollRange {
  return results
    .flatMap(({ ranges }) => ranges)
    .reduce(([least, most], [low, high]) => [Math.min(least, low), Math.max(most, high)]);
}
