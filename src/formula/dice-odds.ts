import { t } from '../language/browser.ts';
import { diceLimits } from './dice-limits.ts';
import type { Dice } from './dice-group.ts';
import type { WorkLimit } from './work-limit.ts';
import { fraction } from './fraction.ts';
import type { Odds } from './odds.ts';
import { EvaluationError } from './value.ts';

/** The ways to throw each total. A total that can't be thrown is a hole or 0. */
type Ways = bigint[];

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

/** The odds of numbered dice that are added, all of them or the highest or lowest few. */
export function diceOdds(dice: Dice, limit: WorkLimit): Odds {
  const { count, sides, keep } = dice;
  checkHandful(dice);
  const kept = Math.min(Math.abs(keep), count);
  const ways = kept === count ? allAdded(count, sides, limit) : highestAdded(count, sides, kept, limit);
  limit.spend(ways.length);
  // Keeping the lowest dice mirrors keeping the highest, with each face f read as sides + 1 − f.
  const mirrored = keep < 0 && kept < count;
  const outcomes: Odds['outcomes'] = [];
  ways.forEach((some, total) => {
    if (some) outcomes.push([fraction(mirrored ? kept * (sides + 1) - total : total), some]);
  });
  return { outcomes, total: BigInt(sides) ** BigInt(count) };
}

function allAdded(count: number, sides: number, limit: WorkLimit): Ways {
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

/** Goes down the faces, choosing how many dice show each, until enough have been chosen to keep. */
function highestAdded(count: number, sides: number, keep: number, limit: WorkLimit): Ways {
  if (keep === 0) return [BigInt(sides) ** BigInt(count)];
  const finished: Ways = [];
  let byChosen: Ways[] = [[1n]];
  for (let face = sides; face > 0; face--) {
    const next: Ways[] = [];
    byChosen.forEach((ways, chosen) => {
      const left = count - chosen;
      limit.spend((ways.length * left) / 4);
      for (let showing = 0, choices = 1n; showing <= left; showing++) {
        const enough = chosen + showing >= keep;
        const into = enough ? finished : (next[chosen + showing] ??= []);
        const factor = enough ? choices * BigInt(face - 1) ** BigInt(left - showing) : choices;
        const added = face * Math.min(showing, keep - chosen);
        ways.forEach((some, total) => (into[total + added] = (into[total + added] ?? 0n) + some * factor));
        choices = (choices * BigInt(left - showing)) / BigInt(showing + 1);
      }
    });
    byChosen = next;
  }
  return finished;
}
