import { readDice, type DiceSum } from '../../../formula/dice-notation.ts';

export interface HeaderDice {
  dice: string;
  sum: DiceSum;
}

const wordsForRoll =
  /\b(?:roll(?: an?\b)?|result|total|dice|die|wurf|würfel|jet|tirada|tiro|dado)\b:?|\bdé(?!\p{L})/giu;

/** The dice of a header such as `d20`, `dice: 1d100`, `Roll (2d6)`, the German `W6` or Traveller's `2D`. */
export function diceIn(header: string): HeaderDice | undefined {
  if (header.length > 60 || !/[dw][\d%f]|\dd/i.test(header)) return undefined;
  const dice = header
    .replace(/\|.*/, '')
    .replace(wordsForRoll, '')
    .replace(/^[^\p{L}\d]+|[^\p{L}\d%!]+$/gu, '')
    .replace(/(?<!\p{L})w(?=[\d%])/giu, 'd')
    .replace(/^[1-4]D$/, '$&6')
    .replace(/(?<=^1?d)00$/i, '100');
  const sum = readDice(dice);
  return sum && { dice, sum };
}

/** The dice beside a title, as in `Encounter (d6)` or `d6 Rumours`. Such a header may mean something else. */
export function diceBesideTitle(header: string): HeaderDice | undefined {
  const [, last, first] = /^[\p{L} '’]+[(:] ?([^()]+)\)?$|^(\S+) [\p{L} '’]+$/u.exec(header) ?? [];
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
