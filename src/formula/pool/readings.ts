import { t } from '../../language/browser.ts';
import { keptOf, type Dice } from '../dice-group.ts';
import { sumOf } from '../dice-throw.ts';
import type { Formula, ReadingName } from '../formula.ts';
import { toNumber, type Fraction } from '../fraction.ts';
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

/** `showing`, `highest` or `lowest` of the dice that count in these handfuls. With no dice, each is 0. */
export function read(
  name: ReadingName,
  [first, second]: Fraction[],
  handfuls: Dice[],
  thrown: Throw,
): number {
  if (name === 'showing') {
    const [from, to] = [
      Math.ceil(toNumber(first as Fraction)),
      Math.floor(toNumber(second ?? (first as Fraction))),
    ];
    return sumOf(handfuls.map((handful) => thrown.measure(handful, [name, from, to])));
  }
  const many = first ? Math.max(0, toWhole(first, t('A number of dice'))) : 1;
  const [only] = handfuls;
  if (only && handfuls.length === 1) return thrown.measure(only, [name, many]);
  // The best of several handfuls are among the best of each.
  const best = handfuls.flatMap((handful) => {
    const [, certain] = keptOf(handful, handful.count);
    const length = many <= certain ? many : Math.min(many, thrown.measure(handful, ['count']));
    const sums = Array.from({ length }, (_, place) => thrown.measure(handful, [name, place + 1]));
    return sums.map((sum, place) => sum - (sums[place - 1] ?? 0));
  });
  return sumOf(best.sort((a, b) => (name === 'highest' ? b - a : a - b)).slice(0, many));
}
