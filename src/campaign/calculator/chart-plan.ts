import type { Calculator, CurvePlan, HistogramPlan, NamedValue } from '../../formula/calculator.ts';
import type { Formula } from '../../formula/formula.ts';
import { fraction, toNumber, type Fraction } from '../../formula/fraction.ts';
import { readInput } from '../../formula/read-input.ts';
import { writeNumber } from '../../formula/read-number.ts';
import { didYouMean } from '../../base/problems.ts';
import type { Definitions } from './definitions.ts';
import { numberField } from './inputs.ts';
import { CompileError } from './errors.ts';
import { partsOf } from './analyzer.ts';
import type { CalculatorSource } from './source.ts';
import { numberFormula, operation } from './make-formula.ts';
import { asShown } from './term.ts';

const mostPoints = 60;

/** The chart that the GM asked for, or else the odds behind the first result that has any. */
export function planChart(
  { odds, curve }: CalculatorSource,
  calculator: Calculator,
  names: Definitions,
): Calculator['chart'] {
  const { report, analyzer } = names;
  if (curve) {
    return report.at(['curve'], () => {
      if (odds)
        throw new CompileError('A calculator draws "odds" or a "curve", not both.', 'Remove one of them.');
      return planCurve(curve, calculator, names);
    });
  }
  if (!odds) return usualOdds(calculator, names);
  if (odds.of.toLowerCase() === 'none') return undefined;
  const of = report.at(['odds', 'of'], () => {
    const term = names.compile(odds.of);
    if (analyzer.of(term.formula).random) return term;
    throw new CompileError(
      'There are no dice in this, so it has no odds to draw.',
      'Name a roll, or a value made from one.',
    );
  });
  const by = report.at(['odds', 'by'], () => {
    const term = odds.by === undefined ? undefined : names.compile(odds.by);
    if (term?.kind.is !== 'number' && term?.kind.is !== 'mixed') return term && asShown(term);
    throw new CompileError(
      '"by" sorts the odds by a yes or no, text or a row, and not by a number.',
      'Give a test, such as roll <= target.',
    );
  });
  const label =
    odds.label ??
    (of.formula.kind === 'name' ? names.labelOf(of.formula.name) : undefined) ??
    names.t('Result');
  return {
    kind: 'histogram',
    label,
    of: asShown(of),
    by,
    shared: analyzer.sharedIn(by ? [of.formula, by] : [of.formula]),
  };
}

function usualOdds(calculator: Calculator, names: Definitions): HistogramPlan | undefined {
  for (const name of [...calculator.answers, ...calculator.results]) {
    const value = calculator.values.find((each) => each.name === name) as NamedValue;
    const asked = chanceOrMeanIn(value.formula);
    const inBands = value.random && planBands(value, names);
    if (inBands) return inBands;
    if (value.random)
      return planOdds(
        names.use(name).kind.is === 'yes-no' ? value.formula : asShown(names.use(name)),
        calculator,
        names,
        value.label,
      );
    if (asked && names.analyzer.of(asked).random) return planOdds(asked, calculator, names);
  }
  return undefined;
}

/** For words that one number decides, as a table's bands do, this is that number's odds with the words as their key. */
function planBands({ name, formula }: NamedValue, names: Definitions): HistogramPlan | undefined {
  const { analyzer } = names;
  const throwsIn = (part: Formula): Formula[] => {
    if (!analyzer.of(part).random) return [];
    return part.kind === 'name' || part.kind === 'dice' ? [part] : partsOf(part).flatMap(throwsIn);
  };
  const throws = throwsIn(formula);
  const [of] = throws;
  const words = names.use(name);
  if (!['text', 'row'].includes(words.kind.is) || of?.kind !== 'name') return undefined;
  const isSame = (each: Formula): boolean => each.kind === 'name' && each.name === of.name && !each.isPool;
  if (!throws.every(isSame) || names.use(of.name).kind.is !== 'number') return undefined;
  const by = asShown(words);
  return { kind: 'histogram', label: names.labelOf(of.name)!, of, by, shared: analyzer.sharedIn([of, by]) };
}

function chanceOrMeanIn(formula: Formula): Formula | undefined {
  if (formula.kind === 'chance' || formula.kind === 'mean') return formula.formula;
  // A chance or mean inside a sum can't be drawn, because it may depend on the sum's counter.
  return 'each' in formula ? undefined : partsOf(formula).map(chanceOrMeanIn).find(Boolean);
}

/** For `roll <= target` this is the odds of the roll, with the part that succeeds. */
function planOdds(
  asked: Formula,
  calculator: Calculator,
  names: Definitions,
  label = names.t('Result'),
): HistogramPlan {
  const { analyzer } = names;
  const labelOf = (formula: Formula): string =>
    (formula.kind === 'name' && names.labelOf(formula.name)) || label;
  const test =
    (asked.kind === 'name' && calculator.values.find(({ name }) => name === asked.name)?.formula) || asked;
  if (test.kind !== 'operation' || !['<', '≤', '>', '≥'].includes(test.name)) {
    return { kind: 'histogram', label: labelOf(asked), of: asked, shared: analyzer.sharedIn([asked]) };
  }
  const sides = test.parts.filter((part) => analyzer.of(part).random);
  const formula = sides.length > 1 ? operation('−', ...sides) : (sides[0] as Formula);
  // Naming the throw makes the bars and their bands use the same one. No GM's name can start with #.
  const of: Formula = { kind: 'name', name: '#odds' };
  const parts =
    sides.length > 1 ? [of, numberFormula(0)] : test.parts.map((part) => (part === formula ? of : part));
  calculator.values.push({ name: of.name, label, formula, shared: [], random: true });
  return {
    kind: 'histogram',
    label: sides.length > 1 ? names.t('Margin') : labelOf(formula),
    of,
    by: { ...test, parts },
    shared: [...analyzer.sharedIn([formula]), of.name],
  };
}

function planCurve(
  curve: NonNullable<CalculatorSource['curve']>,
  { inputs, values, answers }: Calculator,
  names: Definitions,
): CurvePlan {
  const numbers = inputs.filter((each) => each.kind === 'number');
  const input = numbers.find(({ name }) => name === curve.over);
  if (!input) {
    const fix = didYouMean(
      curve.over,
      numbers.map(({ name }) => name),
      'Name an input that takes a number.',
    );
    throw new CompileError(`A curve can't run over "${curve.over}".`, fix);
  }
  const of = curve.of ?? (answers[0] as string);
  const drawable = values
    .filter(({ name, random }) => !random && names.use(name).kind.is === 'number')
    .map(({ name }) => name);
  if (!drawable.includes(of)) {
    throw new CompileError(
      `A curve can't show "${of}".`,
      didYouMean(of, drawable, 'Set "of" to a value that is one number, such as a chance or a mean.'),
    );
  }
  const from = numberField('from', curve.from) ?? input.min;
  const to = numberField('to', curve.to) ?? input.max;
  if (
    from === undefined ||
    to === undefined ||
    from >= to ||
    [from, to].some((end) => 'problem' in readInput(input, String(end)))
  ) {
    throw new CompileError(
      'This curve has no stretch to run over.',
      `Give it a "from" and a higher "to" that "${input.name}" allows.`,
    );
  }
  const step = roundStep(to - from, input.whole);
  const points = Array.from({ length: Math.floor((to - from) / toNumber(step) + 1e-9) + 1 }, (_, index) =>
    writeNumber(fraction(from.toFixed(6)).add(step.mul(fraction(index)))),
  );
  return { kind: 'curve', of, over: input.name, points };
}

/** The smallest of 1, 2, 5, 10, 20… that keeps the points few. A short stretch of decimals starts from tenths. */
function roundStep(span: number, whole: boolean): Fraction {
  for (let tenths = whole || span >= 10 ? 10 : 1; ; tenths *= 10) {
    const times = [1, 2, 5].find((each) => span * 10 <= mostPoints * tenths * each);
    if (times) return fraction(`${tenths * times}/10`);
  }
}
