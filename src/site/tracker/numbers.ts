import type { NumberInput } from '../../formula/calculator.ts';
import { fraction, toNumber } from '../../formula/fraction.ts';
import { describeRange, readInput } from '../../formula/read-input.ts';
import { t } from '../../language/browser.ts';

export type Range = Required<Pick<NumberInput, 'min' | 'max' | 'whole'>>;

/** The number that was typed, if it is in the range. */
export function numberIn(text: string, range: Range): number | undefined {
  const read = readInput({ kind: 'number', name: '', label: '', default: '', ...range }, text);
  return 'value' in read ? toNumber(fraction(read.value)) : undefined;
}

/** Asks for a number in the range. */
export function askFor(range: Range): string {
  return t('Enter {number}.', { number: describeRange(range) });
}
