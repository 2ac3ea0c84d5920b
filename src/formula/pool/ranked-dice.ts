import { keptOf, type Dice } from '../dice-group.ts';
import { obtain } from '../../base/lazy.ts';
import type { WorkLimit } from '../work-limit.ts';
import type { Measure } from './measure.ts';
import { tallyFor } from './tally.ts';
import { explosionWays, waysOf, type WeightedDie } from './weighted-die.ts';

/** A value for each measure, and the ways to throw them together. */
export type Row = [values: number[], ways: bigint];

/** The dice that have no face yet, how many of them are still to be dropped and kept, and how many were kept before. */
type Left = [resting: number, exploding: number, skip: number, keep: number, seen: number];

/** The ways to reach each tally. */
type Tallies = Map<number, bigint>;

/** Several measures of one throw are refused past these, which are met soon enough for a phone. */
const most = { steps: 300_000, rows: 20_000 };

/** The first part is at most 100, and each other is under 2,048. */
const keyOf = (left: Left): number => left.reduce((key, part) => key * 2048 + part);

/** Goes down the faces, choosing how many dice show each, until all that count have been chosen. */
export function rankedDice(dice: Dice, die: WeightedDie, measures: Measure[], limit: WorkLimit): Row[] {
  const explosions = explosionWays(dice.count, die, limit);
  const tally = tallyFor(measures, dice, die, dice.count + explosions.length - 1);
  if (!tally) return limit.spend(Infinity) as never;
  let stages = new Map<number, [Left, Tallies]>();
  explosions.forEach((ways, extra) => {
    const left: Left = [dice.count, extra, ...keptOf(dice, dice.count + extra), 0];
    stages.set(keyOf(left), [left, new Map([[0, ways]])]);
  });
  const finished: Tallies = new Map();
  const lower = [waysOf(die.resting), waysOf(die.exploding)] as [bigint, bigint];
  let steps = 0;

  for (const [place, { face, ways: weight, explodes }] of tally.faces.entries()) {
    const side = explodes ? 1 : 0;
    lower[side] -= weight;
    const fewest = (left: Left): number => (lower[side] ? 0 : left[side]);
    let cost = 0;
    for (const [left, { size }] of stages.values())
      cost += (size + (measures.length > 1 ? 12 : 4)) * (left[side] - fewest(left) + 1);
    // Every face but the last costs at least as much as the one before, so a refusal needn't wait for them.
    const toCome = explosions.length > 1 ? 0 : cost * Math.max(0, tally.faces.length - place - 2);
    limit.spend(measures.length > 1 && (steps += cost) + toCome > most.steps ? Infinity : cost / 4);

    const next: typeof stages = new Map();
    for (const [left, tallies] of stages.values()) {
      const [resting, exploding, skip, keep, seen] = left;
      let showing = fewest(left);
      for (let choices = weight ** BigInt(showing); showing <= left[side]; showing++) {
        const kept = Math.min(keep, Math.max(0, showing - skip));
        const after: Left = [
          resting,
          exploding,
          Math.max(0, skip - showing),
          keep - kept,
          Math.min(tally.top, seen + kept),
        ];
        after[side] -= showing;
        const isDone = kept === keep;
        const into = isDone
          ? finished
          : obtain(next, keyOf(after), (): [Left, Tallies] => [after, new Map()])[1];
        const factor = isDone
          ? choices * lower[0] ** BigInt(after[0]) * lower[1] ** BigInt(after[1])
          : choices;
        const added = tally.add(face, kept, seen, keep);
        tallies.forEach((ways, sum) => {
          const known = into.get(sum + added);
          into.set(sum + added, known === undefined ? ways * factor : known + ways * factor);
        });
        choices = (choices * weight * BigInt(left[side] - showing)) / BigInt(showing + 1);
      }
    }
    if (finished.size > most.rows) limit.spend(Infinity);
    stages = next;
  }
  return [...finished].map(([sum, ways]) => [tally.read(sum), ways]);
}
