import type { DiceSum } from './dice-notation.ts';
import { fraction, toNumber, type Fraction } from './fraction.ts';
import { certain, chain, sortedValues, type Odds } from './odds.ts';
import { totalOdds } from './pool/measure-odds.ts';
import { EvaluationError, valueOrError } from './value.ts';
import { WorkLimit } from './work-limit.ts';

/** The odds of each total of dice on their own, or why there are none. */
export function oddsOfSum({ terms, modifier }: DiceSum): Odds | EvaluationError {
  const limit = new WorkLimit();
  return valueOrError(() =>
    terms.reduce(
      (sofar, dice) => {
        const scale = fraction(dice.sign * (dice.times ?? 1));
        const add = (a: unknown, b: unknown): Fraction => (b as Fraction).mul(scale).add(a as Fraction);
        const more = totalOdds(dice, limit);
        return chain(sofar, (a) => chain(more, (b) => certain(add(a, b)), limit), limit);
      },
      certain(fraction(modifier)),
    ),
  );
}

/**
 * Every total that the dice can give, in rising order, unless they are too many to list. Dice that explode can give
 * more than these, though less than once in 10¹⁵ throws.
 */
export function totalsOf(sum: DiceSum): number[] | undefined {
  const odds = oddsOfSum(sum);
  return odds instanceof EvaluationError
    ? undefined
    : sortedValues(odds).map((total) => toNumber(total as Fraction));
}
