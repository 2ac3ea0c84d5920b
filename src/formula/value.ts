import { t } from '../language/browser.ts';
import { Fraction, toNumber } from './fraction.ts';

/** An exact number, text, yes or no, or none. */
export type Value = Fraction | string | boolean | null;

/** Why a formula has no value for these inputs, as a sentence for the player. */
export class EvaluationError extends Error {}

export function isNumber(value: unknown): value is Fraction {
  return value instanceof Fraction;
}

/** `what` starts the sentence "… must be a whole number". */
export function toWhole(value: Value, what: string): number {
  if (isNumber(value) && value.d === 1n) return toNumber(value);
  throw new EvaluationError(t('{what} must be a whole number.', { what }));
}

/** Equal values, and only they, have equal keys. */
export function keyOf(value: Value): unknown {
  if (!isNumber(value)) return value;
  return value.d === 1n ? value.n : `\0${value}`;
}

/** What `attempt` gives, or else the reason that it can't. */
export function valueOrError<Result>(attempt: () => Result): Result | EvaluationError {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof EvaluationError) return error;
    throw error;
  }
}
