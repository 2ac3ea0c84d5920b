import { diceInProse, readDice } from '../../formula/dice-notation.ts';
import type { Formula } from '../../formula/formula.ts';
import { fraction, type Fraction } from '../../formula/fraction.ts';
import { plainFigures, readNumber } from '../../formula/read-number.ts';
import type { Config } from '../config.ts';
import { diceFormula, numberFormula } from './make-formula.ts';

/** A table cell read as a number or as dice. */
export interface CellNumber {
  formula: Formula;
  /** The word after the number, without its plural. */
  unit?: string;
  /** The 4 of "−3 per 4 hexes". */
  per: Formula;
}

/** A number as a table prints it, without its sign, for `readNumber` to judge. */
export const printedNumber = String.raw`(?:\d+ )?\d+/\d+|\d{1,3}(?: \d{3})+(?!\d)|\d+(?:[.,]\d+)*|\.\d+`;

const leadingNumber = new RegExp(String.raw`^[×x$£€]? ?([-+]? ?(?:${printedNumber})) ?(.*)$`, 'i');
const coinFirst = new RegExp(String.raw`^(\p{L}+) ?(${printedNumber})`, 'u');
const rate = new RegExp(String.raw`(?:\bper|\bevery|/) ?(${printedNumber})(?=\D*$)`, 'i');

/** Words after a number that make it a band or multiply it, so that it is not simply that number. */
const changesTheNumber =
  /^([-+]$|k\b|thousand|million)|\b(or|and) (more|less|fewer|up|over|under|above|below|higher|lower)\b/i;

/** Reads `−10`, `90%`, `×2½`, `200 ft`, `3 Cr 60 P`, `−3 per 4 hexes` or `1d8+1`. Money counts in the first coin. */
export function readCellNumber(cell: string, coins: Config['coins']): CellNumber | undefined {
  // In a cell, a spaced dash after dice is a minus.
  const text = plainFigures(cell).replace(/^(\d*d\d\S*) - (?=\d)/i, '$1-');
  // A cell is no sentence, and the comma keeps a `!` at its end from being taken for one's.
  const [dice] = `${text},`.matchAll(diceInProse);
  const sum = dice && /^\+?$/.test(text.slice(0, dice.index)) && readDice(dice[0]);
  if (sum) {
    const rest = text.slice(dice.index + dice[0].length);
    return /[-+×*/\d]/.test(rest) ? undefined : { formula: diceFormula(sum), per: numberFormula(1) };
  }
  const amount = readAmount(withCoinLast(text, coins), coins);
  if (!amount) return undefined;
  const per = readNumber(rate.exec(amount.rest)?.[1] ?? '1');
  const rest = amount.rest.replace(rate, 'per ');
  if (!per || /\d/.test(rest) || changesTheNumber.test(rest)) return undefined;
  const unit = amount.isMoney ? 'coin' : /^(?!per\b|x\b)[\p{L}'"′]+/iu.exec(rest)?.[0].toLowerCase();
  return {
    formula: numberFormula(amount.number.toString()),
    unit: unit?.replace(/^(feet|foot|'|′)$/, 'ft').replace(/(?<=..)e?s?$/, ''),
    per: numberFormula(per.toString()),
  };
}

/** Turns `Cr1,200` into `1,200 Cr`. */
function withCoinLast(text: string, coins: Config['coins']): string {
  const [whole = '', before, figures] = coinFirst.exec(text) ?? [];
  const isCoin = coins.some(({ symbol }) => symbol === before);
  return isCoin && !/^\p{L}/u.test(text.slice(whole.length))
    ? `${figures} ${before}${text.slice(whole.length)}`
    : text;
}

function readAmount(
  text: string,
  coins: Config['coins'],
): { number: Fraction; rest: string; isMoney: boolean } | undefined {
  const [, figures = '', rest = ''] = leadingNumber.exec(text) ?? [];
  const number = readNumber(figures);
  if (!number) return undefined;
  const word = /^[^\s\d,.;/]+/.exec(rest)?.[0] ?? '';
  const coin = coins.find(
    ({ name, symbol }) =>
      word === symbol || singular(word) === singular(name) || matchesIgnoringCase(word, symbol),
  );
  if (!coin) return { number, rest, isMoney: false };
  const after = rest.slice(word.length).replace(/^[, ]+/, '');
  const change = readAmount(after, coins);
  const money = number.div(fraction(coin.per));
  if (!change?.isMoney) return { number: money, rest: after, isMoney: true };
  return { ...change, number: money.add(money.n < 0n ? change.number.neg() : change.number) };
}

function singular(name: string): string {
  return name.toLowerCase().replace(/ies$/, 'y').replace(/s$/, '');
}

/** Matches a coin's symbol in any case, unless it is one letter: `p` may be another unit than `P`. */
function matchesIgnoringCase(word: string, symbol: string): boolean {
  return symbol.length > 1 && word.toLowerCase() === symbol.toLowerCase();
}
