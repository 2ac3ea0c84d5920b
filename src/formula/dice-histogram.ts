import { t } from '../language/browser.ts';
import type { DiceSum } from './dice-notation.ts';
import { diceOdds } from './dice-odds.ts';
import { WorkLimit } from './work-limit.ts';
import type { Histogram } from './evaluation.ts';
import { formatValue, rangeJoint } from './format.ts';
import { fraction, type Fraction } from './fraction.ts';
import { barsOf } from './histogram.ts';
import { byValue, certain, chain, meanOf } from './odds.ts';
import { EvaluationError, valueOrError } from './value.ts';

interface DiceSummary {
  histogram: Histogram;
  /** Such as `3 to 13`. */
  range: string;
  mean: string;
}

/** The odds of dice on their own, with no calculator around them. */
export function diceHistogram({ terms, modifier }: DiceSum): DiceSummary | { problem: string } {
  const limit = new WorkLimit();
  const odds = valueOrError(() =>
    terms.reduce(
      (sofar, dice) => {
        const add = (a: unknown, b: unknown): Fraction =>
          (b as Fraction).mul(fraction(dice.sign)).add(a as Fraction);
        const more = diceOdds(dice, limit);
        return chain(sofar, (a) => chain(more, (b) => certain(add(a, b)), limit), limit);
      },
      certain(fraction(modifier)),
    ),
  );
  if (odds instanceof EvaluationError) return { problem: odds.message };
  const sorted = odds.outcomes.sort(byValue);
  return {
    histogram: { kind: 'histogram', label: t('Total'), bars: barsOf(sorted, odds.total), bands: [] },
    range: [sorted[0], sorted.at(-1)].map((outcome) => formatValue(outcome?.[0] ?? null)).join(rangeJoint()),
    mean: formatValue(meanOf(odds, new WorkLimit())),
  };
}
