import type { NamedValue, Roll } from './calculator.ts';
import { chartOf } from './chart.ts';
import type { Evaluation, Explanation, Result, RollState } from './evaluation.ts';
import { writeNumber } from './read-number.ts';
import { resultOf } from './result.ts';
import type { Evaluator } from './evaluator.ts';
import { EvaluationError, valueOrError } from './value.ts';
import { printFormula, workingOf } from './working.ts';

/** Works a calculator out. It never throws: a bad input or a result with no value carries a message instead. */
export function evaluationOf(evaluator: Evaluator): Evaluation {
  const { calculator } = evaluator;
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
  const { problem, thrown, totals, shown } = read;
  return {
    ...state,
    problem,
    value: thrown && writeNumber(thrown),
    totals: totals.map(writeNumber),
    ...shown,
  };
}

/** Throws every roll that applies, and gives what a player would type for each. */
export function throwsOf(evaluator: Evaluator, random: () => number = Math.random): Record<string, string> {
  const thrown = evaluator.calculator.rolls.flatMap((roll) => {
    const text = evaluator.mayHold(roll.when) && valueOrError(() => evaluator.throwRoll(roll, random));
    return typeof text === 'string' ? [[roll.name, text]] : [];
  });
  return Object.fromEntries(thrown) as Record<string, string>;
}
