import { canBeThrown, diceRule, readDiceGroup, secondDice, type Dice } from './dice-group.ts';

interface DiceTerm extends Dice {
  sign: 1 | -1;
  /** The 10 of `1d6x10`. */
  times?: number;
  /** The handful as it was written, if it has `rules`. */
  text?: string;
}

/** Dice as a player writes them, such as `2d6+1` or `d20 − d4`. */
export interface DiceSum {
  terms: DiceTerm[];
  modifier: number;
}

// A `!` is punctuation unless the sentence plainly goes on, or the dice are alone in brackets.
const goesOn = String.raw`[\p{L}\p{N},;:/<>≤≥×*]|\.(?!\.)|[-+−–][\ddD]| [+−×] | \p{Ll}| \(|\)(?<=\(\S{2,30}\))`;
const rule = String.raw`(?!!+(?!!|${goesOn}))(?:${diceRule})`;
const factor = String.raw`(?:[1-9]\d{0,2}(?:,\d{3}){1,2}|[1-9]\d{0,5})`;
const times = String.raw` ?[xX×*] ?${factor}(?![\p{N}]|[.,/]\d|[dD][\d%fF]| \d{3}\b)`;

/** One handful: `D10`, `d%`, `4dF`, `4d6kh3`, `2d6ro<=2`, `1d10x10`. */
const group =
  String.raw`(?:(?:100|[1-9]\d?)?[dD](?:1000|[1-9]\d{0,2}|%)|(?:100|[1-9]\d?)[dD][fF])(?:${rule}){0,6}` +
  String.raw`(?:${times}|(?<=!)[<>≤≥]=?\d+|(?![\p{L}\p{N}_])|(?=[xX]\d*${secondDice}))`;

// A spaced hyphen is a dash unless the sum plainly ends, as in "(2d6 - 1)". A number that goes on ("+ 2×Rank", "+ 5%") is
// not the dice's own.
const sign = String.raw`(?: ?[+−] ?|[-–]| [-–] (?=\d+(?:\)| damage)))`;
const modifier = String.raw`\d{1,4}(?![\p{L}\p{N}%]|[.,]\d| ?[×*/]| x \d)`;

// After a stroke come the dice of a loss such as 0/1d4 or 1d3/1d10, but not those of an address or of 1/2d6.
// The two halves of d6xd6 are thrown one by one.
const start = String.raw`(?:(?<![\p{L}\p{N}_#/]|\d[.,])|(?<=(?<![^\s(])(?:0|\d{1,2}[dD]\d{1,3}(?:\+\d)?)/)|(?<=(?<![^\s(])\d{1,2}/)(?=1[dD])|(?<=[dD]\d{1,3}[xX])(?=\d*${secondDice}))`;

/** Word processors put no-break spaces around signs. */
function inProse(pattern: string): RegExp {
  return new RegExp((start + pattern).replaceAll(' ', String.raw`[ \u00A0\u202F]`), 'gu');
}

/** Finds what looks like dice in running text. `readDice` says whether it can be thrown. */
export const diceInProse = /* @__PURE__ */ inProse(
  String.raw`${group}(?:${sign}(?:${group}|${modifier})){0,9}`,
);

const sixes = String.raw`[1-9]\d?[D]`;

/** Finds six-sided dice without their sides, where they can't be dimensions: `3D+2`, `1D × 100`, `4D damage`, `roll 2D`. */
export const sixesInProse = /* @__PURE__ */ inProse(
  String.raw`${sixes}(?:${sign}${modifier}|${times}(?![D])|(?= damage)|(?<=\b(?:[rR]oll|[tT]hrow)s? ${sixes})(?![\p{L}\p{N}_]))`,
);

const multiplied = new RegExp(String.raw`^(.*?)\s?[x×*]\s?(${factor})$`, 'i');

/** The signed parts of a sum, such as `2d6`, `- d4` and `+1`. */
export function partsOfSum(text: string): string[] {
  return text.replace(/[−–]/g, '-').split(/(?<![<>=≤≥])(?=[+-])/);
}

/** Reads a whole text as dice. It is undefined for anything else, and for dice past the limits. */
export function readDice(text: string): DiceSum | undefined {
  if (text.length > 500) return undefined;
  const sum: DiceSum = { terms: [], modifier: 0 };
  const parts = partsOfSum(text);
  for (const part of parts) {
    const sign = part.startsWith('-') ? -1 : 1;
    const term = part.replace(/^[+-]/, '').trim();
    const [, handful = term, by] = multiplied.exec(term) ?? [];
    const dice = readDiceGroup(handful);
    if (dice?.count && canBeThrown(dice)) {
      const times = by && { times: Number(by.replace(/,/g, '')) };
      sum.terms.push({ ...dice, sign, ...times, ...(dice.rules && { text: handful }) });
    } else if (/^\d{1,9}$/.test(term)) sum.modifier += sign * Number(term);
    else return undefined;
  }
  return sum.terms.length > 0 && parts.length <= 10 ? sum : undefined;
}

/** Spells out the `2D` of games that have only six-sided dice. Use it where nothing but dice can be meant. */
export function withSides(text: string): string {
  return text.replace(/(?<![\p{L}\d])\d+[DW](?![\d%]|(?![xX]\d|k[hl]|d[hl])\p{L})/gu, '$&6');
}

/** As `readDice`, for text that is known to be dice, and so may be `2D+1`. */
export function readKnownDice(text: string): DiceSum | undefined {
  return readDice(withSides(text));
}
