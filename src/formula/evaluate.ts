import type { Calculator, NamedValue, Roll } from './calculator.ts';
import { chartOf } from './chart.ts';
import type { Evaluation, Explanation, Result, RollState, Typed } from './evaluation.ts';
import { oddsOfQuery } from './formula-odds.ts';
import type { Fraction } from './fraction.ts';
import { writeNumber } from './read-number.ts';
import { resultOf } from './result.ts';
import { Evaluator } from './evaluator.ts';
import { EvaluationError, valueOrError } from './value.ts';
import { printFormula, workingOf } from './working.ts';

/** Works a calculator out. It never throws: a bad input or a result with no value carries a message instead. */
export function evaluate(calculator: Calculator, typed: Typed = {}): Evaluation {
  const evaluator = new Evaluator(calculator, typed);
  const results = calculator.results.map((name) =>
    resultOf(evaluator.definitions.get(name) as NamedValue, evaluator),
  );
  // Read now, because working out the inputs' states and the explanation uses further names and rows.
  const used = calculator.values.filter(({ name }) => evaluator.usedNames.has(name));
  const rows = evaluator.rowsInUse();
  const answers = calculator.answers.flatMap((name) => results.filter((result) => result.name === name));
  let explanation: Explanation | undefined;
  return {
    inputs: calculator.inputs.map((input) => evaluator.readInput(input)),
    rolls: calculator.rolls.map((roll) => rollState(roll, evaluator)),
    results,
    answer:
      answers.find(({ state, hidden }) => !hidden && state !== 'open') ??
      [...answers, ...results].find(({ hidden }) => !hidden) ??
      (answers[0] as Result),
    rows,
    explain: () => (explanation ??= { working: workingOf(used, evaluator), chart: chartOf(evaluator) }),
  };
}

function rollState(roll: Roll, evaluator: Evaluator): RollState {
  const { name, label, formula, when } = roll;
  const applies = evaluator.mayHold(when);
  const state = { name, label, applies, dice: printFormula(formula, evaluator, true), totals: [] };
  const read = applies && valueOrError(() => evaluator.readRoll(roll));
  if (!read || read instanceof EvaluationError) return state;
  const { problem, thrown, totals } = read;
  return { ...state, problem, value: thrown && writeNumber(thrown), totals: totals.map(writeNumber) };
}

/** Throws every roll that applies, and gives what a player would type for each. */
export function throwRolls(
  calculator: Calculator,
  typed: Typed,
  random: () => number = Math.random,
): Record<string, string> {
  const evaluator = new Evaluator(calculator, typed);
  const thrown = calculator.rolls.flatMap((roll) => {
    const odds = evaluator.mayHold(roll.when) && valueOrError(() => oddsOfQuery(roll, evaluator));
    if (!odds || odds instanceof EvaluationError) return [];
    let draw = (BigInt(Math.floor(random() * 2 ** 53)) * odds.total) >> 53n;
    const value = odds.outcomes.find(([, ways]) => (draw -= ways) < 0n)?.[0];
    return value ? [[roll.name, writeNumber(value as Fraction)]] : [];
  });
  return Object.fromEntries(thrown) as Record<string, string>;
}
