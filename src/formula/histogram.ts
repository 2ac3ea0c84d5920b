import type { Histogram, Share } from './evaluation.ts';
import { formatPercent, formatValue } from './format.ts';
import { byValue, percentOf } from './odds.ts';
import type { Value } from './value.ts';

/** The ways, in a total that all tallies share, to get a value in a band. */
export type Tally = [value: Value, ways: bigint, band?: number];

const mostBars = 120;

export function shareOf(label: string, ways: bigint, total: bigint): Share {
  return { label, percent: percentOf(ways, total), text: formatPercent({ n: ways * 100n, d: total }) };
}

/** A bar for each value in each band. Where that is too many, neighbours in the same band share one. */
export function barsOf(
  tallies: Tally[],
  total: bigint,
  isThrown?: (tally: Tally) => boolean,
): Histogram['bars'] {
  const sorted = [...tallies].sort(byValue);
  const width = Math.ceil(sorted.length / mostBars);
  const groups: Tally[][] = [];
  for (let start = 0; start < sorted.length; start += width) {
    const byBand = new Map<number | undefined, Tally[]>();
    for (const tally of sorted.slice(start, start + width))
      byBand.set(tally[2], [...(byBand.get(tally[2]) ?? []), tally]);
    groups.push(...byBand.values());
  }
  return groups.map((group) => {
    const [low, , band] = group[0] as Tally;
    const [high] = group.at(-1) as Tally;
    const label = formatValue(low) + (low === high ? '' : ` to ${formatValue(high)}`);
    const ways = group.reduce((sum, [, some]) => sum + some, 0n);
    return { ...shareOf(label, ways, total), band, thrown: group.some((tally) => isThrown?.(tally)) };
  });
}
