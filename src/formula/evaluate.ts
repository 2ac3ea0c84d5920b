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

export function throwRolls(
  calculator: Calculator,
  typed: Typed,
  random?: () => number,
): Record<string, string> {
  return throwsOf(evaluatorFor(calculator, typed), random);
}
