import type { WorkLimit } from './work-limit.ts';
import { fraction, gcd, toNumber, type Fraction } from './fraction.ts';
import { isNumber, keyOf, type Value } from './value.ts';

/** Each value that can come up, once, with the number of ways in `total` that it can. */
export interface Odds {
  outcomes: Outcome[];
  total: bigint;
}

type Outcome = [value: Value, ways: bigint];

const mostOutcomes = 20_000;
const mostWays = 2n ** 3000n;

export function certain(value: Value): Odds {
  return { outcomes: [[value, 1n]], total: 1n };
}

/** The value, if only one can come up. */
export function onlyValue({ outcomes }: Odds): Value | undefined {
  return outcomes.length === 1 ? outcomes[0]?.[0] : undefined;
}

/** Replaces each outcome with the odds that `next` gives for it, and merges them, weighted by that outcome's chance. */
export function chain(odds: Odds, next: (value: Value) => Odds, limit: WorkLimit): Odds {
  const only = onlyValue(odds);
  if (only !== undefined) return next(only);

  const merged = new Map<unknown, Outcome>();
  let common = 1n;
  for (const [value, ways] of odds.outcomes) {
    const { outcomes, total } = next(value);
    limit.spend(outcomes.length * 2);
    if (common % total) {
      const scale = total / gcd(common, total);
      limit.spend(merged.size);
      for (const outcome of merged.values()) outcome[1] *= scale;
      common *= scale;
    }
    if (merged.size > mostOutcomes || common > mostWays || odds.total > mostWays) limit.spend(Infinity);
    const share = ways * (common / total);
    for (const [result, more] of outcomes) {
      const key = keyOf(result);
      const known = merged.get(key);
      if (known) known[1] += share * more;
      else merged.set(key, [result, share * more]);
    }
  }
  const outcomes = [...merged.values()];
  return outcomes.length > 1 ? { outcomes, total: odds.total * common } : certain(outcomes[0]?.[0] ?? null);
}

/** The mean, or none unless every outcome is a number. Yes counts as 100 and no as 0, which gives a chance. */
export function meanOf({ outcomes, total }: Odds, limit: WorkLimit): Fraction | null {
  let sum = fraction(0);
  for (const [value, ways] of outcomes) {
    const number = typeof value === 'boolean' ? fraction(value ? 100 : 0) : value;
    if (!isNumber(number)) return null;
    limit.spendOn(sum, number);
    sum = sum.add(number.mul(fraction(ways)));
  }
  return sum.div(fraction(total));
}

export function percentOf(ways: bigint, total: bigint): number {
  return toNumber({ n: ways * 100n, d: total });
}

/** Numbers in rising order, and then the other values in the order that they came. */
export function byValue([a]: [Value, ...unknown[]], [b]: [Value, ...unknown[]]): number {
  return isNumber(a) && isNumber(b) ? a.compare(b) : Number(isNumber(b)) - Number(isNumber(a));
}

/** Each value that can come up, in the order of `byValue`. */
export function sortedValues({ outcomes }: Odds): Value[] {
  return [...outcomes].sort(byValue).map(([value]) => value);
}
