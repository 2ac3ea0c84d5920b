import { memoize, obtain } from '../base/lazy.ts';
import { followNouns } from './renamed-nouns.ts';
import { createTranslate, type Translate, type Words } from './wording.ts';
import { de } from './words/de.ts';
import { es } from './words/es.ts';
import { fr } from './words/fr.ts';
import { it } from './words/it.ts';

export const translations: Readonly<Record<string, Words>> = { de, es, fr, it };

/** Every English wording that the site uses. Each translation has them all. */
export const wordings = Object.keys(de);

export interface LanguageSettings {
  lang: string;
  words: Words;
}

/** Every page asks for these, and `Intl` is slow to answer. */
const locales = new Map<string, Intl.Locale>();

/** As much of a language tag as `Intl` can use: `pt-BR` for `pt-br`, `de` for `de-12`, and `en` for Klingon. */
export function localeOf(lang: string): string {
  return intlLocale(lang).toString();
}

function intlLocale(lang: string): Intl.Locale {
  return obtain(locales, lang, () => new Intl.Locale(supportedTag(lang)));
}

function supportedTag(lang: string): string {
  for (const tag of [lang, lang.replace(/-.*/, '')]) {
    try {
      const [locale] = Intl.PluralRules.supportedLocalesOf(tag);
      if (locale) return locale;
    } catch {
      // The tag is not well formed.
    }
  }
  return 'en';
}

/** The language without its region: `de` for `de-CH`. */
export function languageOf(lang: string): string {
  return localeOf(lang).replace(/-.*/, '');
}

const isRightToLeft = memoize((locale: Intl.Locale) =>
  /^(Adlm|Arab|Hebr|Nkoo|Rohg|Syrc|Thaa)$/.test(locale.maximize().script ?? ''),
);

/** The `dir` of a page, which only a language that is written from right to left needs. */
export function directionOf(lang: string): 'rtl' | undefined {
  return isRightToLeft(intlLocale(lang)) ? 'rtl' : undefined;
}

/** Our translation, if there is one, with the GM's own words over it and what follows from those. */
export function wordsOf({ lang, words }: LanguageSettings): Words {
  const language = languageOf(lang);
  const usual = translations[language] ?? {};
  return { ...usual, ...followNouns(wordings, usual, words, language), ...words };
}

export const translator: (settings: LanguageSettings) => Translate = memoize((settings: LanguageSettings) =>
  createTranslate(wordsOf(settings), localeOf(settings.lang)),
);

/** For the terminal and for problems. */
export const english = createTranslate({}, 'en');
