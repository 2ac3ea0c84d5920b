import { canBeThrown, isIn, type Dice } from '../dice-group.ts';
import { checkHandful } from '../dice-odds.ts';
import { fraction } from '../fraction.ts';
import type { Odds } from '../odds.ts';
import type { WorkLimit } from '../work-limit.ts';
import { addedDice } from './added-dice.ts';
import { keptDice } from './kept-dice.ts';
import type { Measure } from './measure.ts';
import { rankedDice, type Row } from './ranked-dice.ts';
import { leftOut, weighDie, type WeightedDie, type WeightedFace } from './weighted-die.ts';

/** Each combination of values that these measures of one throw can have, with its ways. */
export function measureOdds(dice: Dice, measures: Measure[], limit: WorkLimit): Row[] {
  const { count, rules } = dice;
  checkHandful(dice);
  if (!canBeThrown(dice)) limit.spend(Infinity);
  const isTotal = measures.join() === 'total';
  if (isTotal && !rules) return keptDice(dice, limit).map(([total, ways]) => [[total], ways]);

  let die = weighDie(dice);
  if (rules?.explode?.adds)
    die = { resting: addedDice(1, die, limit, leftOut / (count || 1)), exploding: [] };
  if (!isTotal || rules?.selections) return rankedDice(dice, die, measures, limit);
  const scored = (faces: WeightedFace[]): WeightedFace[] =>
    rules?.successes ? faces.map(([face, ways]) => [Number(isIn(face, rules.successes)), ways]) : faces;
  const counted: WeightedDie = { resting: scored(die.resting), exploding: scored(die.exploding) };
  return addedDice(count, counted, limit).map(([total, ways]) => [[total], ways]);
}

/** The odds of a handful's total, whatever its rules. */
export function totalOdds(dice: Dice, limit: WorkLimit): Odds {
  const rows = measureOdds(dice, [['total']], limit);
  return {
    outcomes: rows.map(([[total = 0], ways]) => [fraction(total), ways]),
    total: rows.reduce((sum, [, ways]) => sum + ways, 0n),
  };
}
