import type { WorkLimit } from '../work-limit.ts';
import { explosionWays, type WeightedDie, type WeightedFace } from './weighted-die.ts';

/** The ways to reach each total, starting from the total `least`. */
interface Sums {
  least: number;
  ways: bigint[];
}

/** The ways for these dice, and all that they explode into, to add up to each total. */
export function addedDice(count: number, die: WeightedDie, limit: WorkLimit, tail?: number): WeightedFace[] {
  let sums: Sums | undefined;
  for (const ways of explosionWays(count, die, limit, tail).reverse()) {
    sums = sums ? withDie(sums, die.exploding, limit) : { least: 0, ways: [0n] };
    const before = Math.max(0, sums.least);
    sums = { least: sums.least - before, ways: [...Array<bigint>(before).fill(0n), ...sums.ways] };
    while (sums.ways.length <= -sums.least) sums.ways.push(0n);
    (sums.ways[-sums.least] as bigint) += ways;
  }
  for (let thrown = 0; thrown < count; thrown++) sums = withDie(sums as Sums, die.resting, limit);
  const { least, ways } = sums as Sums;
  return ways.flatMap((some, place): WeightedFace[] => (some ? [[least + place, some]] : []));
}

/** Adds one die. Neighbouring faces mostly weigh the same, so only the steps between weights are multiplied out. */
function withDie({ least, ways }: Sums, faces: WeightedFace[], limit: WorkLimit): Sums {
  const steps = new Map<number, bigint>();
  for (const [face, weight] of faces) {
    steps.set(face, (steps.get(face) ?? 0n) + weight);
    steps.set(face + 1, (steps.get(face + 1) ?? 0n) - weight);
  }
  const [low, high] = [Math.min(...steps.keys()), Math.max(...steps.keys())];
  const changes = [...steps].filter(([, change]) => change);
  const next = Array<bigint>(ways.length + high - low).fill(0n);
  limit.spend((next.length * (changes.length + 1)) / 6);
  for (const [face, change] of changes)
    ways.forEach((some, place) => ((next[place + face - low] as bigint) += some * change));
  let running = 0n;
  return { least: least + low, ways: next.slice(0, -1).map((change) => (running += change)) };
}
