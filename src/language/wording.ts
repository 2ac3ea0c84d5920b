import { obtain } from '../base/lazy.ts';

/** The site's words in one language, by their English wording. */
export type Words = Readonly<Record<string, string>>;

type Values<Value = string | number> = Readonly<Record<string, Value>>;

/**
 * Gives the site's words in the campaign's language. A wording may have `{placeholders}`, a singular and a plural with
 * `|` between them, of which `count` chooses, and a closing ` [note]` that tells two meanings apart and is not shown.
 */
export interface Translate {
  (wording: string, values?: Values): string;
  /** The same in pieces, for values that are markup. */
  parts<Part>(wording: string, values: Values<Part | string | number>): (Part | string)[];
  /** A language tag that `Intl` knows, for dates, numbers and sorting. */
  locale: string;
  /** The marks before a number's decimals, and between its thousands. */
  decimal: string;
  group: string;
}

const pluralOrder: Intl.LDMLPluralRule[] = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** The language's plural categories, in the order in which a wording gives their forms. */
export function pluralCategories(locale: string): Intl.LDMLPluralRule[] {
  const used = new Intl.PluralRules(locale).resolvedOptions().pluralCategories;
  return pluralOrder.filter((category) => used.includes(category));
}

/** A wording as English shows it. */
export function withoutNote(wording: string): string {
  return wording.replace(/ \[[^[]*\]$/, '');
}

/** A wording's plural forms, of which the last serves for any that are missing, and the language whose rules they follow. */
export function formsOf(
  wording: string,
  words: Words,
  locale: string,
): { forms: string[][]; language: string } {
  const isTranslated = Object.hasOwn(words, wording);
  const text = (isTranslated && words[wording]) || withoutNote(wording);
  const forms = wording.includes('|') ? text.split('|').map((form) => form.trim()) : [text];
  return { forms: forms.map(splitPlaceholders), language: isTranslated ? locale : 'en' };
}

/** Text at the even places, and the names of placeholders at the odd ones. */
function splitPlaceholders(form: string): string[] {
  return form.split(/\{(\w+)\}/);
}

/** Each placeholder once, with its braces. */
export function placeholdersIn(text: string): string[] {
  return [...new Set(text.match(/\{\w+\}/g))];
}

export function createTranslate(words: Words, locale: string): Translate {
  const rulesOf = new Map<string, { rules: Intl.PluralRules; categories: string[] }>();
  function placeFor(count: number, language: string): number {
    const { rules, categories } = obtain(rulesOf, language, () => ({
      rules: new Intl.PluralRules(language),
      categories: pluralCategories(language),
    }));
    return categories.indexOf(rules.select(count));
  }

  const known = new Map<string, { forms: string[][]; language: string }>();
  function parts<Part>(wording: string, values: Values<Part | string | number>): (string | Part)[] {
    const { forms, language } = obtain(known, wording, () => formsOf(wording, words, locale));
    const place = forms.length > 1 ? placeFor(Number(values['count']), language) : 0;
    const pieces = forms[place] ?? forms.at(-1)!;
    const filled = pieces.map((piece, index) => (index % 2 ? (values[piece] ?? `{${piece}}`) : piece));
    return filled
      .map((part) => (typeof part === 'number' ? String(part) : part))
      .filter((part) => part !== '');
  }
  const t = (wording: string, values: Values = {}): string => parts(wording, values).join('');
  return Object.assign(t, { parts, locale, ...numberMarks(locale) });
}

function numberMarks(locale: string): Pick<Translate, 'decimal' | 'group'> {
  const parts =
    locale === 'en' ? [] : new Intl.NumberFormat(locale, { numberingSystem: 'latn' }).formatToParts(12345.6);
  const markOf = (wanted: string): string | undefined => parts.find(({ type }) => type === wanted)?.value;
  return { decimal: markOf('decimal') ?? '.', group: markOf('group') ?? ',' };
}
