import type { Calculator } from './calculator.ts';
import type { Evaluation, Typed } from './evaluation.ts';
import { evaluationOf, throwsOf } from './evaluation-of.ts';
import { Evaluator } from './evaluator.ts';
import { PoolEvaluator } from './pool/pool-evaluator.ts';

/** A page doesn't come this way, since it loads only the evaluator that its calculator needs. */
export function evaluatorFor(calculator: Calculator, typed: Typed): Evaluator {
  return new (calculator.pools ? PoolEvaluator : Evaluator)(calculator, typed);
}

export function evaluate(calculator: Calculator, typed: Typed = {}): Evaluation {
  return evaluationOf(evaluatorFor(calculator, typed));
}

/** Throws every roll that hasn't been typed, each after those that decide its dice. */
export function throwRolls(
  calculator: Calculator,
  typed: Typed,
  random?: () => number,
): Record<string, string> {
  const thrown = throwsOf(evaluatorFor(calculator, typed), random);
  const fresh = Object.entries(thrown).filter(([name]) => typed[name] === undefined);
  const mayGoOn = fresh.length > 0 && calculator.rolls.some(({ after }) => after);
  const later = mayGoOn && throwRolls(calculator, { ...typed, ...Object.fromEntries(fresh) }, random);
  return { ...later, ...Object.fromEntries(fresh) };
}
