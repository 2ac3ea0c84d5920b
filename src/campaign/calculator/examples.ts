import type { Calculator } from '../../formula/calculator.ts';
import type { Result } from '../../formula/evaluation.ts';
import { toNumber } from '../../formula/fraction.ts';
import { matchOptions } from '../../formula/read-input.ts';
import { plainFigures, readNumber } from '../../formula/read-number.ts';
import { resultOf } from '../../formula/result.ts';
import { evaluatorFor } from '../../formula/evaluate.ts';
import type { Evaluator, ReadRoll } from '../../formula/evaluator.ts';
import { EvaluationError, valueOrError } from '../../formula/value.ts';
import { didYouMean, problem, type Problem } from '../../base/problems.ts';
import { optionsOf } from './options.ts';
import type { CalculatorSource } from './source.ts';

/** Runs the GM's worked examples, and reports each figure that doesn't come out as written. */
export function checkExamples({ examples, placeOf }: CalculatorSource, calculator: Calculator): Problem[] {
  return examples.flatMap(({ given, expect }, index) => {
    const evaluator = evaluatorFor(calculator, given);
    const problems: Problem[] = [];
    const check = (part: 'given' | 'expect', name: string, fault?: [message: string, fix: string]): void => {
      if (fault) problems.push(problem(placeOf(['examples', index, part, name]), ...fault));
    };
    for (const name of Object.keys(given)) check('given', name, faultInGiven(name, evaluator));
    if (problems.length > 0) return problems;
    for (const [name, expected] of Object.entries(expect))
      check('expect', name, faultInResult(name, expected, evaluator));
    return problems;
  });
}

function faultInGiven(name: string, evaluator: Evaluator): [string, string] | undefined {
  const { inputs, rolls } = evaluator.calculator;
  const asked = [...inputs, ...rolls].find((each) => each.name === name);
  if (!asked) {
    const names = [...inputs, ...rolls].map((each) => each.name);
    return [`"${name}" is not an input or roll of this calculator.`, didYouMean(name, names, 'Remove it.')];
  }
  const read = valueOrError(() =>
    'kind' in asked
      ? evaluator.readInput(asked)
      : evaluator.mayHold(asked.when)
        ? evaluator.readRoll(asked)
        : undefined,
  );
  const fix =
    read instanceof EvaluationError
      ? read.message
      : (read?.problem ?? (read as ReadRoll | undefined)?.shown?.problem);
  return fix ? [`"${name}" can't be "${evaluator.typed[name]}" in this example.`, fix] : undefined;
}

function faultInResult(name: string, expected: string, evaluator: Evaluator): [string, string] | undefined {
  const { values } = evaluator.calculator;
  const value = values.find((each) => each.name === name);
  if (!value) {
    return [
      `"${name}" is not a value of this calculator.`,
      didYouMean(
        name,
        values.map((each) => each.name),
        'Remove it.',
      ),
    ];
  }
  const result = resultOf(value, evaluator);
  if (result.state === 'problem')
    return [`"${name}" has no value in this example. ${result.text}`, 'Correct the formula or the example.'];
  const row = value.labels && matchOptions(optionsOf(value.labels), expected);
  if (matches(result, row?.length === 1 ? (row[0]?.label ?? '') : expected.trim())) return undefined;
  const got = typeof result.value === 'number' ? Number(result.value.toFixed(6)) : result.text || 'none';
  const fix =
    result.state === 'open'
      ? 'Give the roll under "given" too.'
      : 'If the rule has changed, correct the example. If not, correct the formula or its table.';
  return [`This example expects "${name}" to be ${expected}, but it comes to ${got}.`, fix];
}

/** A figure with two or more decimals may be rounded. So may one written just as the page shows it, with its unit. */
function matches({ state, text, value }: Result, expected: string): boolean {
  if (state === 'absent') return /^(none)?$/i.test(expected);
  if (typeof value === 'boolean') return (value ? /^(yes|true)$/i : /^(no|false)$/i).test(expected);
  const number = readNumber(expected.replace(/%$/, ''));
  if (typeof value !== 'number' || number === undefined)
    return plainFigures(text).toLowerCase() === plainFigures(expected).toLowerCase();
  const places = /\.(\d{2,})/.exec(expected)?.[1]?.length ?? 12;
  return Math.abs(value - toNumber(number)) <= 0.5 * 10 ** -places + Math.abs(value) * 1e-14;
}
