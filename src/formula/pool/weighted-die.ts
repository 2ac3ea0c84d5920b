import { facesOf, isIn, type Dice } from '../dice-group.ts';
import { toNumber } from '../fraction.ts';
import type { WorkLimit } from '../work-limit.ts';

export type WeightedFace = [face: number, ways: bigint];

/** One die with its rerolls worked in. Each list is in rising order. */
export interface WeightedDie {
  resting: WeightedFace[];
  exploding: WeightedFace[];
}

/** The most of all throws that the cut-off on explosions may leave out. */
export const leftOut = 1e-15;

const mostExplosions = 1000;

export function weighDie(dice: Dice): WeightedDie {
  const { reroll, explode } = dice.rules ?? {};
  const faces = facesOf(dice);
  const again = faces.filter((face) => isIn(face, reroll?.on)).length;
  const weighted = faces.flatMap((face): WeightedFace[] => {
    const stands = Number(!isIn(face, reroll?.on));
    const ways = reroll?.once ? stands * faces.length + again : stands;
    return ways ? [[face, BigInt(ways)]] : [];
  });
  return {
    resting: weighted.filter(([face]) => !isIn(face, explode?.on)),
    exploding: weighted.filter(([face]) => isIn(face, explode?.on)),
  };
}

export function waysOf(faces: WeightedFace[]): bigint {
  return faces.reduce((sum, [, ways]) => sum + ways, 0n);
}

/**
 * A throw of `count` dice ends with that many resting faces, and any number of exploding ones among them. This gives,
 * for each such number up to the cut-off, the orders that they can come in, scaled so that all share one total.
 */
export function explosionWays(count: number, die: WeightedDie, limit: WorkLimit, tail = leftOut): bigint[] {
  const all = waysOf([...die.resting, ...die.exploding]);
  const each = toNumber({ n: waysOf(die.exploding), d: all });
  const orders = [1n];
  for (let last = 0, chance = (1 - each) ** count; ; last++) {
    // Each further chance is at most `ratio` times the one before, which bounds their sum.
    const ratio = (each * (last + count)) / (last + 1);
    if (ratio < 1 && (chance * ratio) / (1 - ratio) <= tail)
      return orders.map((ways, explosions) => ways * all ** BigInt(last - explosions));
    if (last === mostExplosions) limit.spend(Infinity);
    orders.push(((orders[last] as bigint) * BigInt(last + count)) / BigInt(last + 1));
    chance *= ratio;
  }
}
