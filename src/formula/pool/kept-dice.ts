import type { Dice } from '../dice-group.ts';
import { allAdded, type Ways } from '../dice-odds.ts';
import type { WorkLimit } from '../work-limit.ts';
import type { WeightedFace } from './weighted-die.ts';

/** The ways for numbered dice with no other rule to give each total, when the highest or lowest few are added. */
export function keptDice({ count, sides, keep }: Dice, limit: WorkLimit): WeightedFace[] {
  const kept = Math.min(Math.abs(keep), count);
  const ways = kept === count ? allAdded(count, sides, limit) : highestAdded(count, sides, kept, limit);
  limit.spend(ways.length);
  // Keeping the lowest dice mirrors keeping the highest, with each face f read as sides + 1 − f.
  const mirrored = keep < 0 && kept < count;
  return ways.flatMap((some, total): WeightedFace[] =>
    some ? [[mirrored ? kept * (sides + 1) - total : total, some]] : [],
  );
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
