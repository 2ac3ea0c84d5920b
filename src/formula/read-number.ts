import { fraction, toNumber, type Fraction } from './fraction.ts';

/** Turns a dash into `-`, `2½` into `2 1/2`, and odd spaces and digits into plain ones. `5²` never becomes 52. */
export function plainFigures(text: string): string {
  return text
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .replace(/[¹²³⁰-⁹]/g, '^')
    .normalize('NFKC')
    .replace(/[−‐-—]/g, '-')
    .replace(/⁄/g, '/')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Whether a comma could be a thousands separator or a decimal point, as in `1,500`. */
export function hasAmbiguousComma(text: string): boolean {
  return /^[-+]? ?[1-9]\d{0,2},\d{3}$/.test(plainFigures(text));
}

/** Reads `12`, `−3`, `+2.5`, `2,5`, `5,000`, `3/4` or `2½` exactly. `1,500` is read as 1500. */
export function readNumber(text: string): Fraction | undefined {
  const [, sign, written = ''] = /^([-+]?) ?(.{1,30})$/.exec(plainFigures(text)) ?? [];
  const figures = /^[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?$/.test(written)
    ? written.replace(/[, ]/g, '')
    : written.replace(',', '.');
  if (!/^(\d+\.?\d*|\.\d+|(\d+ )?\d+\/0*[1-9]\d*)$/.test(figures)) return undefined;
  const size = figures
    .split(' ')
    .map(fraction)
    .reduce((a, b) => a.add(b));
  return sign === '-' ? size.neg() : size;
}

/**
 * Reads what real dice showed, which must be one of `totals` (in rising order). A D10 prints its 10 as `0`, and
 * percentile dice their 100 as `00`.
 */
export function readDieFace(text: string, totals: Fraction[]): Fraction | undefined {
  const highest = totals.at(-1);
  const find = (typed: string): Fraction | undefined => {
    const number = readNumber(typed);
    return totals.find((total) => number?.compare(total) === 0);
  };
  const noughts = { 10: /^00?$/, 100: /^00 ?0?$/ }[totals.length];
  const isOneDie = String(highest) === String(totals.length);
  return find(text) ?? (isOneDie && noughts?.test(plainFigures(text)) ? highest : undefined);
}

/** A number as a link gives it: a decimal where one is exact, else a fraction. */
export function writeNumber(number: Fraction): string {
  const decimal = String(toNumber(number));
  return !decimal.includes('e') && fraction(decimal).compare(number) === 0 ? decimal : String(number);
}
