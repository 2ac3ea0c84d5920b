import type { Histogram, Chance } from './evaluation.ts';
import { formatPercent, formatValue, rangeJoint } from './format.ts';
import { byValue, percentOf } from './odds.ts';
import type { Value } from './value.ts';

/** A value, the number of ways to throw it, and the index of its band. */
export type WeightedValue = [value: Value, ways: bigint, band?: number];

const mostBars = 120;

export function chanceOf(label: string, ways: bigint, total: bigint): Chance {
  return { label, percent: percentOf(ways, total), text: formatPercent({ n: ways * 100n, d: total }) };
}

/** A bar for each value in each band. Where that is too many, neighbours in the same band share one. */
export function barsOf(
  weights: WeightedValue[],
  total: bigint,
  isThrown?: (weighted: WeightedValue) => boolean,
): Histogram['bars'] {
  const sorted = [...weights].sort(byValue);
  const width = Math.ceil(sorted.length / mostBars);
  const groups: WeightedValue[][] = [];
  for (let start = 0; start < sorted.length; start += width) {
    const byBand = new Map<number | undefined, WeightedValue[]>();
    for (const weighted of sorted.slice(start, start + width))
      byBand.set(weighted[2], [...(byBand.get(weighted[2]) ?? []), weighted]);
    groups.push(...byBand.values());
  }
  return groups.map((group) => {
    const [low, , band] = group[0] as WeightedValue;
    const [high] = group.at(-1) as WeightedValue;
    const label = formatValue(low) + (low === high ? '' : rangeJoint() + formatValue(high));
    const ways = group.reduce((sum, [, some]) => sum + some, 0n);
    return { ...chanceOf(label, ways, total), band, thrown: group.some((weighted) => isThrown?.(weighted)) };
  });
}
