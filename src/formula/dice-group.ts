import { diceLimits } from './dice-limits.ts';

/** A handful of dice with the same faces. */
export interface Dice {
  count: number;
  sides: number;
  /** How many of them count: the highest when positive, the lowest when negative. `rules` overrides it. */
  keep: number;
  /** Absent for numbered dice that are only added, or kept by one `kh` or `kl`. */
  rules?: DiceRules;
}

export type FaceRange = [least: number, most: number];

/** What is done with a handful, in this order. */
export interface DiceRules {
  /** Fate dice show −1, 0 or 1. A d66 is two six-sided dice, read as tens and units. */
  die?: 'fate' | 'd66';
  reroll?: { on: FaceRange; once: boolean };
  /** Each explosion is one more die in the handful or, if `adds`, is added to the die that exploded. */
  explode?: { on: FaceRange; adds: boolean };
  selections?: Selection[];
  /** The faces that count 1 each, while the others count 0. */
  successes?: FaceRange;
}

interface Selection {
  keeps: boolean;
  highest: boolean;
  count: number;
}

/** German writes `2W6`. */
const head = String.raw`(\d*)[dw](\d+|%|[fF])`;
const test = String.raw`(?:(?:[<>]=?|[=≤≥])[-−]?)?\d{1,4}`;

/** What makes the `x` of `d6xd6` a times sign. In `4d6xd1`, some programs explode the dice and drop one. */
export const secondDice = String.raw`[dDwW](?:[3-9%]|\d\d)`;

/** One thing that may follow the sides, other programs' spellings included so that they can be explained. */
export const diceRule = [
  String.raw`[kK][hHlL]?\d*|[dD][hHlL]\d*|[dD]\d+`,
  String.raw`(?:[rR][rRoOiI]?|[cC][sS])(?:${test})?`,
  String.raw`!!?(?:[oO][nN]${test}|[iIpP]?\d+|[iIpP]|(?!=))`,
  String.raw`[xX][oO]?(?:[<>]=?\d+|(?! ?[\d(¼-¾⅐-⅞]|${secondDice}))`,
].join('|');

const group = new RegExp(`^${head}(.*)$`);
const known = new RegExp(`(k[hl]?|d[hl])(\\d*)|(ro|rr|cs|!!?on)(${test})|!!?`, 'gy');

/** Each face of one die, in rising order. */
export function facesOf({ sides, rules }: Pick<Dice, 'sides' | 'rules'>): number[] {
  const face = (place: number): number =>
    rules?.die === 'd66' ? 11 + 10 * Math.floor(place / 6) + (place % 6) : place + (rules?.die ? -1 : 1);
  return Array.from({ length: sides }, (_, place) => face(place));
}

export function isIn(face: number, range?: FaceRange): boolean {
  return range !== undefined && face >= range[0] && face <= range[1];
}

/** Whether the handful is within the limits, and has a face on which a die comes to rest. */
export function canBeThrown(dice: Dice): boolean {
  const { count, sides, rules: { reroll, explode } = {} } = dice;
  const rests = (face: number): boolean =>
    !isIn(face, explode?.on) && (reroll?.once || !isIn(face, reroll?.on));
  return count >= 0 && count <= diceLimits.count && sides <= diceLimits.sides && facesOf(dice).some(rests);
}

/** Reads one handful, such as `4d6rr<=1kh3`, whatever its size. A spelling that programs disagree on is not read. */
export function readDiceGroup(text: string): Dice | undefined {
  const [, many, faces, rest = ''] = group.exec(text.toLowerCase()) ?? [];
  if (!faces) return undefined;
  const count = Number(many || 1);
  const sides = { '%': 100, f: 3, 66: 36 }[faces] ?? Number(faces);
  const die = faces === 'f' ? 'fate' : faces === '66' ? 'd66' : undefined;
  const rules = readRules(rest, die === 'fate' ? 1 : die ? 66 : sides);
  if (!rules) return undefined;
  if (die || !/^(k[hl]?\d*)?$/.test(rest)) return { count, sides, keep: count, rules: { die, ...rules } };
  const { highest = true, count: kept = count } = rules.selections?.[0] ?? {};
  return { count, sides, keep: Math.min(count, kept) * (highest ? 1 : -1) };
}

function readRules(text: string, topFace: number): DiceRules | undefined {
  const rules: DiceRules = {};
  let length = 0;
  for (const [whole, selection, many, name = whole, faces] of text.matchAll(known)) {
    length += whole.length;
    const on = faces ? rangeOf(faces) : ([topFace, topFace] as FaceRange);
    if (selection) {
      const next = { keeps: selection[0] === 'k', highest: selection[1] !== 'l', count: Number(many || 1) };
      rules.selections = [...(rules.selections ?? []), next];
    } else if (name === 'cs') {
      if (rules.successes) return undefined;
      rules.successes = on;
    } else if (rules.selections || /^ro[<>][^=]/.test(whole)) return undefined;
    else if (name[0] === 'r' && !rules.reroll) rules.reroll = { on, once: name === 'ro' };
    else if (name[0] === '!' && !rules.explode) rules.explode = { on, adds: name[1] === '!' };
    else return undefined;
  }
  return length === text.length ? rules : undefined;
}

function rangeOf(written: string): FaceRange {
  const beyond = 1e6;
  const face = Number(written.replace('−', '-').replace(/^[^-\d]+/, ''));
  const strict = Number(/^[<>][^=]/.test(written));
  if (/^[<≤]/.test(written)) return [-beyond, face - strict];
  return /^[>≥]/.test(written) ? [face + strict, beyond] : [face, face];
}

/** Of this many dice in falling order, how many are dropped from the top, and how many are then kept. */
export function keptOf({ keep, rules }: Dice, thrown: number): [skipped: number, kept: number] {
  const selections = rules
    ? (rules.selections ?? [])
    : [{ keeps: true, highest: keep >= 0, count: Math.abs(keep) }];
  let [skipped, kept] = [0, thrown];
  for (const { keeps, highest, count } of selections) {
    const dropped = keeps ? Math.max(0, kept - count) : Math.min(kept, count);
    kept -= dropped;
    if (keeps !== highest) skipped += dropped;
  }
  return [skipped, kept];
}
