import { t } from '../language/browser.ts';
import type { Input, NumberInput, Option } from './calculator.ts';
import { toNumber, type Fraction } from './fraction.ts';
import { plainFigures, writeNumber } from './read-number.ts';
import { slug } from '../base/slug.ts';
import { asTyped, isDoubtful, readTyped } from './typed-number.ts';

type Range = Pick<NumberInput, 'min' | 'max' | 'whole'>;

/** Such as "a whole number from 1 to 30". */
export function describeRange({ min, max, whole }: Range): string {
  const [low, high] = [min, max].map((end) => end?.toLocaleString(t.locale).replace('-', '−'));
  const number = whole ? t('a whole number') : t('a number');
  if (low && high) return t('{number} from {low} to {high}', { number, low, high });
  return low
    ? t('{number}, {low} or more', { number, low })
    : high
      ? t('{number}, {high} or less', { number, high })
      : number;
}

/** The options that some words could mean: the one with that id, else those that start so, else those that hold it. */
export function matchOptions(options: Option[], words: string): Option[] {
  const wanted = slug(words);
  const tests = [
    ({ id }: Option) => id === words.trim(),
    ({ label }: Option) => plainFigures(label) === plainFigures(words),
    ({ id }: Option) => id === wanted,
    ({ label }: Option) => wanted && slug(label) === wanted,
    ({ id }: Option) => wanted && id.startsWith(wanted),
    ({ id }: Option) => wanted && id.includes(wanted),
  ];
  return tests.map((test) => options.filter(test)).find((found) => found.length > 0) ?? [];
}

/** What an input's box holds until something is typed in it. */
export function defaultText(input: Input): string {
  return input.kind === 'number' ? asTyped(input.default) : input.default;
}

/** What was typed for an input, in the form that a link gives it, or else a sentence on what is allowed. */
export function readInput(input: Input, text: string): { value: string } | { problem: string } {
  if (input.kind === 'yes-no') {
    const [word, yes] = /^(?:(true|yes|y|on|1)|false|no|n|off|0)$/i.exec(text.trim()) ?? [];
    return word ? { value: String(Boolean(yes)) } : { problem: t('Give true or false.') };
  }
  if (input.kind === 'choice') {
    const found = matchOptions(input.options, text);
    if (found.length === 1 && found[0]) return { value: found[0].id };
    const ids = (found.length > 0 ? found : input.options).map(({ id }) => id);
    return { problem: t('Choose one of: {choices}.', { choices: ids.join(', ') }) };
  }
  const typed = text.trim();
  const figures =
    input.unit && typed.endsWith(input.unit) ? typed.slice(0, -input.unit.length).trim() : typed;
  const number = readTyped(figures, input.whole);
  if (!input.whole && isDoubtful(figures)) {
    const [one, other] = ['', t.decimal].map((mark) => figures.replace(/[.,]/, mark)) as [string, string];
    return { problem: t('Enter {one} or {other}, whichever you mean.', { one, other }) };
  }
  return number && isInRange(number, input)
    ? { value: writeNumber(number) }
    : { problem: t('Enter {number}.', { number: describeRange(input) }) };
}

function isInRange(number: Fraction, { min, max, whole }: Range): boolean {
  const near = toNumber(number);
  return (!whole || number.d === 1n) && near >= (min ?? near) && near <= (max ?? near);
}
