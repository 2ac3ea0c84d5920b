import { t } from '../language/browser.ts';
import type { DiceSum } from './dice-notation.ts';
import { oddsOfSum } from './dice-totals.ts';
import { WorkLimit } from './work-limit.ts';
import type { Histogram } from './evaluation.ts';
import { formatValue, rangeJoint } from './format.ts';
import { barsOf } from './histogram.ts';
import { byValue, meanOf } from './odds.ts';
import { barsWithTails, endlessRange } from './pool/cut-off.ts';
import { EvaluationError } from './value.ts';

interface DiceSummary {
  histogram: Histogram;
  /** Such as `3 to 13`. */
  range: string;
  mean: string;
}

/** The odds of dice on their own, with no calculator around them. */
export function diceHistogram(sum: DiceSum): DiceSummary | { problem: string } {
  const odds = oddsOfSum(sum);
  if (odds instanceof EvaluationError) return { problem: odds.message };
  const sorted = odds.outcomes.sort(byValue);
  const explodes = sum.terms.some(({ rules }) => rules?.explode);
  const ends = [sorted[0], sorted.at(-1)].map((outcome) => formatValue(outcome?.[0] ?? null));
  const bars = (explodes ? barsWithTails : barsOf)(sorted, odds.total);
  return {
    histogram: { kind: 'histogram', label: t('Total'), bars, bands: [] },
    range: (explodes && endlessRange(odds, formatValue)) || ends.join(rangeJoint()),
    mean: formatValue(meanOf(odds, new WorkLimit())),
  };
}
