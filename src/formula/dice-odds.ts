import { t } from '../language/browser.ts';
import { diceLimits } from './dice-limits.ts';
import type { Dice } from './dice-group.ts';
import type { WorkLimit } from './work-limit.ts';
import { fraction } from './fraction.ts';
import type { Odds } from './odds.ts';
import { EvaluationError } from './value.ts';

/** The ways to throw each total. A total that can't be thrown is a hole or 0. */
export type Ways = bigint[];

export function checkHandful({ count, sides }: Dice): void {
  if (count < 0 || count > diceLimits.count || sides < 1 || sides > diceLimits.sides) {
    throw new EvaluationError(
      t('Throw 0 to {dice} dice, of 1 to {sides} sides.', {
        dice: diceLimits.count,
        sides: diceLimits.sides,
      }),
    );
  }
}

/** The odds of numbered dice that are all added. */
export function diceOdds(dice: Dice, limit: WorkLimit): Odds {
  const { count, sides } = dice;
  checkHandful(dice);
  const ways = allAdded(count, sides, limit);
  limit.spend(ways.length);
  return {
    outcomes: ways.flatMap((some, total): Odds['outcomes'] => (some ? [[fraction(total), some]] : [])),
    total: BigInt(sides) ** BigInt(count),
  };
}

export function allAdded(count: number, sides: number, limit: WorkLimit): Ways {
  limit.spend((count * count * sides) / 4);
  let ways: Ways = [1n];
  for (let die = 0; die < count; die++) {
    const before = ways;
    let window = 0n;
    ways = Array.from({ length: before.length + sides }, (_, total) => {
      if (total > 0) window += before[total - 1] ?? 0n;
      if (total > sides) window -= before[total - 1 - sides] ?? 0n;
      return window;
    });
  }
  return ways;
}
