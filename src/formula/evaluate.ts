import type { Calculator, NamedValue, Roll } from './calculator.ts';
import { chartOf } from './chart.ts';
import type { Evaluation, Explanation, Result, RollState, Typed } from './evaluation.ts';
import { answer } from './formula-odds.ts';
import type { Fraction } from './fraction.ts';
import { writeNumber } from './read-number.ts';
import { resultOf } from './result.ts';
import { Run } from './run.ts';
import { Unanswerable, orReason } from './value.ts';
import { print, workingOf } from './working.ts';

/** Works a calculator out. It never throws: whatever can't be answered is said in words, in its own place. */
export function evaluate(calculator: Calculator, typed: Typed = {}): Evaluation {
  const run = new Run(calculator, typed);
  const results = calculator.results.map((name) => resultOf(run.definitions.get(name) as NamedValue, run));
  // Taken first, since all that follows looks at rows and values that the results didn't use.
  const used = calculator.values.filter(({ name }) => run.usedNames.has(name));
  const rows = run.rowsInUse();
  const answers = calculator.answers.flatMap((name) => results.filter((result) => result.name === name));
  let explanation: Explanation | undefined;
  return {
    inputs: calculator.inputs.map((input) => run.readInput(input)),
    rolls: calculator.rolls.map((roll) => rollState(roll, run)),
    results,
    answer:
      answers.find(({ state, hidden }) => !hidden && state !== 'open') ??
      [...answers, ...results].find(({ hidden }) => !hidden) ??
      (answers[0] as Result),
    rows,
    explain: () => (explanation ??= { working: workingOf(used, run), chart: chartOf(run) }),
  };
}

function rollState(roll: Roll, run: Run): RollState {
  const { name, label, formula, when } = roll;
  const applies = run.mayHold(when);
  const state = { name, label, applies, dice: print(formula, run, true), totals: [] };
  const read = applies && orReason(() => run.readRoll(roll));
  if (!read || read instanceof Unanswerable) return state;
  const { problem, thrown, totals } = read;
  return { ...state, problem, value: thrown && writeNumber(thrown), totals: totals.map(writeNumber) };
}

/** Throws every roll that applies, and gives what a player would type for each. */
export function throwRolls(
  calculator: Calculator,
  typed: Typed,
  random: () => number = Math.random,
): Record<string, string> {
  const run = new Run(calculator, typed);
  const thrown = calculator.rolls.flatMap((roll) => {
    const odds = run.mayHold(roll.when) && orReason(() => answer(roll, run));
    if (!odds || odds instanceof Unanswerable) return [];
    let draw = (BigInt(Math.floor(random() * 2 ** 53)) * odds.total) >> 53n;
    const value = odds.outcomes.find(([, ways]) => (draw -= ways) < 0n)?.[0];
    return value ? [[roll.name, writeNumber(value as Fraction)]] : [];
  });
  return Object.fromEntries(thrown) as Record<string, string>;
}
