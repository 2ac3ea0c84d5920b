import { readKnownDice } from '../../../formula/dice-notation.ts';
import { throwDice } from '../../../formula/dice-throw.ts';
import { describeRange } from '../../../formula/read-input.ts';
import { t } from '../../../language/browser.ts';
import { askFor, numberIn, type Range } from '../numbers.ts';

/** A fraction can break a tie. */
export const initiativeRange: Range = { min: -999, max: 999, whole: false };
export const pointsRange: Range = { min: 0, max: 99_999, whole: true };
export const roundsRange: Range = { min: 1, max: 999, whole: true };

/** A number as it was typed, or the total of dice. Of a stat block's `15 (2d8 + 6)` it is the number. */
export function amountIn(text: string, range: Range, random?: () => number): number | undefined {
  const dice = readKnownDice(text.trim());
  if (!dice) return numberIn(text.replace(/\(\d*d\d[^()]*\) *$/i, ''), range);
  return Math.min(Math.max(throwDice(dice, random).total, range.min), range.max);
}

/** Why a box that takes a number or dice can't be read. An empty one can. */
export function amountProblem(text: string, range: Range): string | undefined {
  return !text.trim() || amountIn(text, range) !== undefined
    ? undefined
    : t('Enter {number}, or dice such as 2d6+1.', { number: describeRange(range) });
}

export function numberProblem(text: string, range: Range): string | undefined {
  return !text.trim() || numberIn(text, range) !== undefined ? undefined : askFor(range);
}

export function printed(number: number): string {
  return number.toLocaleString(t.locale, { useGrouping: false }).replace('-', '−');
}
