import { readDice, type DiceSum } from '../../../formula/dice-notation.ts';
import type { Roll } from './model.ts';

export interface HeaderDice {
  dice: string;
  sum: DiceSum;
  modifier?: Roll['modifier'];
}

const wordsForRoll =
  /\b(?:roll(?: an?\b)?|result|total|dice|die|wurf|würfel|jet|tirada|tiro|dado)\b:?|\bdé(?!\p{L})/giu;

/** The dice of a header such as `d20`, `dice: 1d100`, `Roll (2d6)`, the German `W6` or Traveller's `2D`. */
export function diceIn(header: string): HeaderDice | undefined {
  if (header.length > 60 || !/[dw][\d%f]|\d[dw]/i.test(header)) return undefined;
  const dice = header
    .replace(/\|.*/, '')
    .replace(wordsForRoll, '')
    .replace(/^[^\p{L}\d]+|[^\p{L}\d%!]+$/gu, '')
    .replace(/(?<!\p{L})w(?=[\d%])/giu, 'd')
    .replace(/^([1-4])[DW](?=$| ?[-+−] ?\d+$)/, '$1D6')
    .replace(/(?<=^1?d)00$/i, '100');
  const sum = readDice(dice);
  return sum && { dice, sum };
}

/** Dice and a modifier that only the player knows, as in `2d6+DM` or `Roll (d20 − Luck)`. A spaced dash starts a title. */
export function diceWithModifier(header: string): HeaderDice | undefined {
  if (header.length > 60) return undefined;
  const [, before = '', sign = '', name = ''] =
    /^(.+?)(\+\/[-−]|[+±−]|(?<! )[-–]) ?(?![dw][\d%f])(\p{L}[^()|]*)\)?$/iu.exec(header) ?? [];
  const dice = diceIn(before);
  const isTaken = /^[-–−]/.test(sign);
  // One box can't hold the A and B of `d20 − A + B`.
  if (!dice || /(?<!\p{L})[dw]\d/iu.test(name) || (isTaken && /[-+−]/.test(name))) return undefined;
  return { ...dice, modifier: { name: name.trim(), sign: isTaken ? -1 : 1 } };
}

/** The dice beside a title, as in `Encounter (d6)` or `d6 Rumours`. Such a header may mean something else. */
export function diceBesideTitle(header: string): HeaderDice | undefined {
  const [, last, first] = /^[\p{L} '’]+[(:] ?([^()]+)\)?$|^(\S+) (?:[-–—] )?[\p{L} '’]+$/u.exec(header) ?? [];
  return diceIn(last ?? first ?? '');
}

/** `d666` or `d88` as one die for each digit, if the rows start where those do. */
export function asDigits({ dice }: HeaderDice, lowest: number | undefined): HeaderDice | undefined {
  const [, digits = '', sides] = /^1?d(([3-8])\2\2?)$/i.exec(dice) ?? [];
  if (digits === '66' || String(lowest) !== '1'.repeat(digits.length)) return undefined;
  return diceIn(
    ['x100', 'x10', '']
      .slice(-digits.length)
      .map((times) => `d${sides}${times}`)
      .join('+'),
  );
}
