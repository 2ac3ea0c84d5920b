import { t } from '../language/browser.ts';
import type { CurvePlan, HistogramPlan, NamedValue } from './calculator.ts';
import { asTyped } from './typed-number.ts';
import { WorkLimit } from './work-limit.ts';
import type { Curve, Histogram } from './evaluation.ts';
import { formatValue } from './format.ts';
import { oddsOf, oddsOfQuery } from './formula-odds.ts';
import type { Formula } from './formula.ts';
import { fraction, toNumber } from './fraction.ts';
import { barsOf, chanceOf, type WeightedValue } from './histogram.ts';
import { byValue, certain, chain } from './odds.ts';
import { resultOf } from './result.ts';
import type { Evaluator } from './evaluator.ts';
import { EvaluationError, keyOf, valueOrError, type Value } from './value.ts';

/** The calculator's odds or curve. There is none while it can't be worked out, or there is nothing to draw. */
export function chartOf(evaluator: Evaluator): Histogram | Curve | undefined {
  const plan = evaluator.calculator.chart;
  const chart =
    plan &&
    valueOrError(() => (plan.kind === 'curve' ? curveOf(plan, evaluator) : histogramOf(plan, evaluator)));
  if (!chart || chart instanceof EvaluationError) return undefined;
  return (chart.kind === 'curve' ? chart.points : chart.bars).length > 1 ? chart : undefined;
}

function curveOf({ of, over, points }: CurvePlan, evaluator: Evaluator): Curve {
  const { definitions } = evaluator;
  const named = definitions.get(of) as NamedValue;
  const present = keyOf(evaluator.knownValue({ kind: 'name', name: over }) ?? null);
  const limit = new WorkLimit();
  return {
    kind: 'curve',
    label: named.label,
    over: definitions.get(over)?.label ?? over,
    points: points.flatMap((point) => {
      const { value: y, text } = resultOf(named, evaluator.with({ [over]: asTyped(point) }, limit));
      const x = fraction(point);
      return typeof y === 'number' ? { x: toNumber(x), y, text, current: keyOf(x) === present } : [];
    }),
  };
}

function histogramOf({ label, of, by, shared }: HistogramPlan, evaluator: Evaluator): Histogram {
  const unthrown = Object.fromEntries(evaluator.calculator.rolls.map(({ name }) => [name, '']));
  const before = evaluator.with(unthrown);
  const none: Formula = { kind: 'constant', value: null };

  // One pass over the throws gives each value with its band. A key stands for the pair until then.
  const pairs = new Map<Value, [value: Value, band: Value]>();
  const { outcomes, total } = oddsOfQuery({ formula: of, shared }, before, {}, (assumed) => {
    const values = oddsOf(of, before, assumed);
    const paired = (value: Value, band: Value): string => {
      const key = `${typeof value} ${value}\0${band}`;
      pairs.set(key, [value, band]);
      return key;
    };
    return chain(
      oddsOf(by ?? none, before, assumed),
      (band) => chain(values, (value) => certain(paired(value, band)), before.limit),
      before.limit,
    );
  });
  const parts: { band: Value; ways: bigint }[] = [];
  const weights = outcomes
    .map(([key, ways]) => [...(pairs.get(key) as [Value, Value]), ways] as [Value, Value, bigint])
    .sort(byValue)
    .flatMap(([value, band, ways]): WeightedValue[] => {
      let index = parts.findIndex((part) => part.band === band);
      if (index < 0) index = parts.push({ band, ways: 0n }) - 1;
      (parts[index] as { ways: bigint }).ways += ways;
      return value === null ? [] : [[value, ways, by && index]];
    });
  const [thrown, thrownBand] = [of, by ?? none].map((formula) => evaluator.knownValue(formula));
  const isThrown = ([value, , band = 0]: WeightedValue): boolean =>
    keyOf(value) === keyOf(thrown ?? null) && (thrownBand === undefined || parts[band]?.band === thrownBand);
  const bands = parts.map(({ band, ways }) => {
    const success = typeof band === 'boolean' ? band : undefined;
    const name =
      success === undefined
        ? formatValue(band) || t('Other [outcomes]')
        : success
          ? t('Success')
          : t('Failure');
    return { ...chanceOf(name, ways, total), success };
  });
  return {
    kind: 'histogram',
    label,
    bars: (evaluator.barsOf ?? barsOf)(weights, total, isThrown),
    bands: by ? bands : [],
  };
}
