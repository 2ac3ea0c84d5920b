import { diceLimits } from './dice-limits.ts';

/** A group of dice with the same number of sides, added up. */
export interface Dice {
  count: number;
  sides: number;
  /** How many of them count: the highest when positive, the lowest when negative. */
  keep: number;
}

/** Dice as a player writes them, such as `2d6+1` or `d20 − d4`. */
export interface DiceSum {
  terms: (Dice & { sign: 1 | -1 })[];
  modifier: number;
}

/** One group: `D10`, `2d6`, `d%`, `4d6kh3`, `2d20kl`. */
const group = String.raw`(?:100|[1-9]\d?)?[dD](?:1000|[1-9]\d{0,2}|%)(?:[kK][hHlL]?\d{0,3})?(?![\p{L}\p{N}_])`;

// A spaced hyphen is usually a dash, and a number that goes on ("+ 2×Rank", "+ 5%") is not the dice's own.
const sign = String.raw`(?: ?[+−] ?|[-–])`;
const modifier = String.raw`\d{1,4}(?![\p{L}\p{N}%]|[.,]\d| ?[×*/])`;

/** Finds dice in running text. `readDice` reads whatever it matches. */
export const diceInProse = new RegExp(
  String.raw`(?<![\p{L}\p{N}_#/]|\d[.,])${group}(?:${sign}(?:${group}|${modifier})){0,9}`,
  'gu',
);

/** Reads one group, such as `4d6kh3`, whatever its size. */
export function readDiceGroup(text: string): Dice | undefined {
  const [, many, faces, end, kept] = /^(\d*)d(\d+|%)(?:k([hl]?)(\d*))?$/i.exec(text) ?? [];
  if (!faces) return undefined;
  const count = Number(many || 1);
  const keep = end === undefined ? count : Math.min(count, Number(kept || 1));
  return { count, sides: faces === '%' ? 100 : Number(faces), keep: /l/i.test(end ?? '') ? -keep : keep };
}

/** Reads a whole text as dice. It is undefined for anything else, and for dice past the limits. */
export function readDice(text: string): DiceSum | undefined {
  const sum: DiceSum = { terms: [], modifier: 0 };
  const parts = text.replace(/[−–]/g, '-').split(/(?=[+-])/);
  for (const part of parts) {
    const sign = part.startsWith('-') ? -1 : 1;
    const term = part.replace(/^[+-]/, '').trim();
    const dice = readDiceGroup(term);
    if (dice && isWithinLimits(dice)) sum.terms.push({ ...dice, sign });
    else if (/^\d{1,9}$/.test(term)) sum.modifier += sign * Number(term);
    else return undefined;
  }
  return sum.terms.length > 0 && parts.length <= 10 ? sum : undefined;
}

function isWithinLimits({ count, sides }: Dice): boolean {
  return count >= 1 && count <= diceLimits.count && sides >= 1 && sides <= diceLimits.sides;
}

/** Throws the dice. `faces` holds what each group showed, dropped dice included. */
export function throwDice(
  { terms, modifier }: DiceSum,
  random: () => number = Math.random,
): { total: number; faces: number[][] } {
  let total = modifier;
  const faces = terms.map(({ count, sides, keep, sign }) => {
    const shown = Array.from({ length: count }, () => 1 + Math.floor(random() * sides));
    const best = [...shown].sort((a, b) => (b - a) * keep).slice(0, Math.abs(keep));
    for (const face of best) total += sign * face;
    return shown;
  });
  return { total, faces };
}
