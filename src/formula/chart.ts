import type { CurvePlan, HistogramPlan, NamedValue } from './calculator.ts';
import { Effort } from './effort.ts';
import type { Curve, Histogram } from './evaluation.ts';
import { formatValue } from './format.ts';
import { answer } from './formula-odds.ts';
import type { Formula } from './formula.ts';
import { fraction, gcd, toNumber } from './fraction.ts';
import { barsOf, shareOf, type Tally } from './histogram.ts';
import { byValue, type Odds } from './odds.ts';
import { resultOf } from './result.ts';
import { Run } from './run.ts';
import { Unanswerable, keyOf, orReason } from './value.ts';

/** The calculator's odds or curve. There is none while it can't be worked out, or there is nothing to draw. */
export function chartOf(run: Run): Histogram | Curve | undefined {
  const plan = run.calculator.chart;
  const chart = plan && orReason(() => (plan.kind === 'curve' ? curveOf(plan, run) : histogramOf(plan, run)));
  if (!chart || chart instanceof Unanswerable) return undefined;
  return (chart.kind === 'curve' ? chart.points : chart.bars).length > 1 ? chart : undefined;
}

function curveOf({ of, over, points }: CurvePlan, run: Run): Curve {
  const { calculator, definitions, typed } = run;
  const named = definitions.get(of) as NamedValue;
  const present = keyOf(run.settle({ kind: 'name', name: over }) ?? null);
  const effort = new Effort();
  return {
    kind: 'curve',
    label: named.label,
    over: definitions.get(over)?.label ?? over,
    points: points.flatMap((point) => {
      const { value: y, text } = resultOf(named, new Run(calculator, { ...typed, [over]: point }, effort));
      const x = fraction(point);
      return typeof y === 'number' ? { x: toNumber(x), y, text, current: keyOf(x) === present } : [];
    }),
  };
}

function histogramOf({ label, of, by, shared }: HistogramPlan, run: Run): Histogram {
  const unthrown = Object.fromEntries(run.calculator.rolls.map(({ name }) => [name, '']));
  const before = new Run(run.calculator, { ...run.typed, ...unthrown });
  const ask = (formula: Formula): Odds => answer({ formula, shared }, before);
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
  const tallies = parts.flatMap((part, index) =>
    part.outcomes.map(([value, ways]): Tally => [value, (ways * total) / part.total, by && index]),
  );
  const [thrown, thrownBand] = [of, by ?? none].map((formula) => run.settle(formula));
  const isThrown = ([value, , band = 0]: Tally): boolean =>
    keyOf(value) === keyOf(thrown ?? null) && (thrownBand === undefined || parts[band]?.band === thrownBand);
  const bands = parts.map(({ band, ways }) => {
    const success = typeof band === 'boolean' ? band : undefined;
    const name = success === undefined ? formatValue(band) || 'Other' : success ? 'Success' : 'Failure';
    return { ...shareOf(name, ways, sorting.total), success };
  });
  return { kind: 'histogram', label, bars: barsOf(tallies, total, isThrown), bands: by ? bands : [] };
}
