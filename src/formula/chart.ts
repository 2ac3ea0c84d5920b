import { t } from '../language/browser.ts';
import type { CurvePlan, HistogramPlan, NamedValue } from './calculator.ts';
import { asTyped } from './typed-number.ts';
import { WorkLimit } from './work-limit.ts';
import type { Curve, Histogram } from './evaluation.ts';
import { formatValue } from './format.ts';
import { oddsOfQuery } from './formula-odds.ts';
import type { Formula } from './formula.ts';
import { fraction, gcd, toNumber } from './fraction.ts';
import { barsOf, chanceOf, type WeightedValue } from './histogram.ts';
import { byValue, type Odds } from './odds.ts';
import { resultOf } from './result.ts';
import { Evaluator } from './evaluator.ts';
import { EvaluationError, keyOf, valueOrError } from './value.ts';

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
  const { calculator, definitions, typed } = evaluator;
  const named = definitions.get(of) as NamedValue;
  const present = keyOf(evaluator.knownValue({ kind: 'name', name: over }) ?? null);
  const limit = new WorkLimit();
  return {
    kind: 'curve',
    label: named.label,
    over: definitions.get(over)?.label ?? over,
    points: points.flatMap((point) => {
      const { value: y, text } = resultOf(
        named,
        new Evaluator(calculator, { ...typed, [over]: asTyped(point) }, limit),
      );
      const x = fraction(point);
      return typeof y === 'number' ? { x: toNumber(x), y, text, current: keyOf(x) === present } : [];
    }),
  };
}

function histogramOf({ label, of, by, shared }: HistogramPlan, evaluator: Evaluator): Histogram {
  const unthrown = Object.fromEntries(evaluator.calculator.rolls.map(({ name }) => [name, '']));
  const before = new Evaluator(evaluator.calculator, { ...evaluator.typed, ...unthrown });
  const ask = (formula: Formula): Odds => oddsOfQuery({ formula, shared }, before);
  const none: Formula = { kind: 'constant', value: null };

  const sorting = ask(by ?? none);
  const parts = sorting.outcomes.map(([band, ways]) => {
    const test: Formula = {
      kind: 'operation',
      name: '=',
      parts: [by ?? none, { kind: 'constant', value: band as string }],
    };
    const { outcomes, total } = ask({ kind: 'if', test, yes: of, no: none });
    return { band, ways, total, outcomes: outcomes.filter(([value]) => value !== null).sort(byValue) };
  });
  parts.sort((a, b) => byValue(a.outcomes[0] ?? [null], b.outcomes[0] ?? [null]));

  const total = parts.reduce((common, part) => (common * part.total) / gcd(common, part.total), 1n);
  const weights = parts.flatMap((part, index) =>
    part.outcomes.map(([value, ways]): WeightedValue => [value, (ways * total) / part.total, by && index]),
  );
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
    return { ...chanceOf(name, ways, sorting.total), success };
  });
  return { kind: 'histogram', label, bars: barsOf(weights, total, isThrown), bands: by ? bands : [] };
}
