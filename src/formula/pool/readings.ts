import { t } from '../../language/browser.ts';
import { keptOf, type Dice } from '../dice-group.ts';
import { sumOf } from '../dice-throw.ts';
import type { Formula, ReadingName } from '../formula.ts';
import { fraction, toNumber, type Fraction } from '../fraction.ts';
import { certain, type Odds } from '../odds.ts';
import { toWhole } from '../value.ts';
import type { Measure } from './measure.ts';

export type Reading = Formula & { kind: 'operation'; name: ReadingName };

/** One throw of some handfuls, as far as anything has been asked about it. */
export interface Throw {
  measure(handful: Dice, measure: Measure): number;
}

export function isReading(formula: Formula): formula is Reading {
  return formula.kind === 'operation' && ['showing', 'highest', 'lowest'].includes(formula.name);
}

/** Reads `showing`, `highest` or `lowest` from the dice that count in these handfuls. With no dice, each is 0. */
export function readerOf(
  name: ReadingName,
  [first, second = first]: Fraction[],
  handfuls: Dice[],
): (thrown: Throw) => Odds {
  const measure: Measure =
    name === 'showing'
      ? [name, Math.ceil(toNumber(first as Fraction)), Math.floor(toNumber(second as Fraction))]
      : [name, first ? Math.max(0, toWhole(first, t('A number of dice'))) : 1];
  return (thrown) => {
    let value = 0;
    if (measure[0] !== 'showing' && handfuls.length > 1)
      value = bestAmong(measure[0], measure[1], handfuls, thrown);
    else for (const handful of handfuls) value += thrown.measure(handful, measure);
    return certain(fraction(value));
  };
}

/** The best of several handfuls are among the best of each. */
function bestAmong(name: 'highest' | 'lowest', many: number, handfuls: Dice[], thrown: Throw): number {
  const best = handfuls.flatMap((handful) => {
    const [, fewest] = keptOf(handful, handful.count);
    const length = many <= fewest ? many : Math.min(many, thrown.measure(handful, ['count']));
    const sums = Array.from({ length }, (_, place) => thrown.measure(handful, [name, place + 1]));
    return sums.map((sum, place) => sum - (sums[place - 1] ?? 0));
  });
  return sumOf(best.sort((a, b) => (name === 'highest' ? b - a : a - b)).slice(0, many));
}
