import { t } from '../../language/browser.ts';
import type { Histogram } from '../evaluation.ts';
import { formatValue } from '../format.ts';
import { Fraction, fraction, toNumber } from '../fraction.ts';
import { barsOf, chanceOf, type WeightedValue } from '../histogram.ts';
import { byValue, percentOf, type Odds } from '../odds.ts';
import { isNumber, type Value } from '../value.ts';

/** An end of a range whose percentage is below this is where explosions were cut off. */
const cutOffPercent = 1e-9;

/** The share of a chart, in percent, that its last bar may gather. */
const tailPercent = 0.1;

/**
 * The plain fraction that a chance or mean would be but for the cut-off on explosions, so that `mean(d6!)` is 4.2 and
 * not a hair under. Where none is near enough to be told from coincidence, the number stays as it is.
 */
export function withoutCutOff(number: Fraction): Fraction {
  const near = 2e-13 * Math.max(10, Math.abs(toNumber(number)));
  let { n, d } = number;
  let [before, last] = [new Fraction(0n, 1n), new Fraction(1n, 0n)];
  while (d) {
    const whole = new Fraction(n, d).floor().n;
    [before, last] = [last, new Fraction(whole * last.n + before.n, whole * last.d + before.d)];
    [n, d] = [d, n - whole * d];
    if (Number(last.d) ** 2 * near > 1e-4) break;
    if (Math.abs(toNumber({ n: last.n * number.d - number.n * last.d, d: last.d * number.d })) <= near)
      return last;
  }
  return number;
}

/** The same for a chance, which must not become certain or impossible. */
export function chanceWithoutCutOff(percent: Fraction): Fraction {
  const plain = withoutCutOff(percent);
  return plain.n === 0n || plain.compare(fraction(100)) === 0 ? percent : plain;
}

/** Such as `2 or more`, if either end of the odds is only a cut-off. */
export function endlessRange(
  { outcomes, total }: Odds,
  format: (value: Value) => string,
): string | undefined {
  const sorted = [...outcomes].sort(byValue);
  const [low, high] = [sorted[0], sorted.at(-1)].map((end) =>
    end && percentOf(end[1], total) >= cutOffPercent ? format(end[0]) : undefined,
  );
  if (high) return low ? undefined : t('{most} or less', { most: high });
  // A large handful's lowest total is real, however unlikely.
  const least = sorted[0]?.[0];
  return low || (isNumber(least) && least.n >= 0n)
    ? t('{least} or more', { least: format(least ?? null) })
    : t('Depends on the dice');
}

/** Bars for exploding dice, whose long thin ends are each gathered into one bar for each band. */
export function barsWithTails(
  weights: WeightedValue[],
  total: bigint,
  isThrown?: (weighted: WeightedValue) => boolean,
): Histogram['bars'] {
  const middle = [...weights].sort(byValue);
  function tail(end: 0 | -1): Histogram['bars'] {
    const last = middle.at(end);
    if (!last || !isNumber(last[0]) || percentOf(last[1], total) >= cutOffPercent) return [];
    const gathered: WeightedValue[] = [];
    for (let ways = 0n, next; (next = middle.at(end)); middle.splice(end, 1)) {
      if (percentOf((ways += next[1]), total) > tailPercent && byValue(next, gathered.at(-1) ?? next)) break;
      gathered.push(next);
    }
    const edge = formatValue(gathered.at(-1)?.[0] ?? null);
    const label = end ? t('{least} or more', { least: edge }) : t('{most} or less', { most: edge });
    return [...new Set(gathered.map(([, , band]) => band))].map((band) => {
      const own = gathered.filter((each) => each[2] === band);
      const ways = own.reduce((sum, [, some]) => sum + some, 0n);
      return { ...chanceOf(label, ways, total), band, thrown: own.some((each) => isThrown?.(each)) };
    });
  }
  const [low, high] = [tail(0), tail(-1)];
  return [...low, ...barsOf(middle, total, isThrown), ...high];
}
