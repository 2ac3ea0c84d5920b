import { lastAtOrBefore } from '../rewrite.ts';
import type { RollRange } from './model.ts';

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
