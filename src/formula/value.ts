import Fraction from 'fraction.js';

/** An exact number, text, yes or no, or none. */
export type Value = Fraction | string | boolean | null;

/** Why a formula has no value for these inputs, as a sentence for the player. */
export class Unanswerable extends Error {}

export function isNumber(value: unknown): value is Fraction {
  return value instanceof Fraction;
}

/** The nearest ordinary number, even when both halves of the fraction are too long to be one. */
export function toNumber({ s, n, d }: Pick<Fraction, 's' | 'n' | 'd'>): number {
  if (d < 1e300 && n < 1e300) return Number(s * n) / Number(d);
  return Number((s * n * 2n ** 200n) / d) / 2 ** 200;
}

/** `what` starts the sentence "… must be a whole number". */
export function toWhole(value: Value, what: string): number {
  if (isNumber(value) && value.d === 1n) return toNumber(value);
  throw new Unanswerable(`${what} must be a whole number.`);
}

/** Equal values, and only they, have equal keys. */
export function keyOf(value: Value): unknown {
  if (!isNumber(value)) return value;
  return value.d === 1n ? value.s * value.n : `\0${value.s * value.n}/${value.d}`;
}

/** What `attempt` gives, or else the reason that it can't. */
export function orReason<Result>(attempt: () => Result): Result | Unanswerable {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Unanswerable) return error;
    throw error;
  }
}
