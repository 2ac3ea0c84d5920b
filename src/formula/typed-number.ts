import { t } from '../language/browser.ts';
import type { Fraction } from './fraction.ts';
import { hasAmbiguousComma, readNumber } from './read-number.ts';

/** Whether a figure has another language's decimal mark, which could be this one's for thousands. `1,000` is surely a thousand. */
export function isDoubtful(text: string): boolean {
  const asEnglish = t.decimal === '.' ? text : text.replace(',', '_').replace('.', ',');
  return hasAmbiguousComma(asEnglish) && !text.endsWith('000');
}

/** Reads a number as a player of the campaign's language types it: in German, `1.234,5`. */
export function readTyped(text: string, whole?: boolean): Fraction | undefined {
  if (t.decimal === '.' || (hasAmbiguousComma(text) && (whole || text.endsWith('000'))))
    return readNumber(text);
  const isGrouped = /^\D*[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/.test(text);
  return readNumber((isGrouped ? text.replaceAll('.', '') : text).replace(/^([^,]*),(\d*)$/, '$1.$2'));
}

/** A number from a link or a formula, which has a decimal point in any language, as a player would type it. */
export function asTyped(text: string): string {
  return t.decimal === '.' ? text : text.replace(/^(-?\d+)\.(\d+)$/, '$1,$2');
}
