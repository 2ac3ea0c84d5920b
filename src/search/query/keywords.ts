import type { Guide } from '../guide.ts';
import type { Language } from '../language/language.ts';
import { plain, wordsOf } from '../language/words.ts';

/** One word of a query, with the variants that count as a match for it: synonyms, long forms and the like. */
export interface Keyword {
  word: string;
  /** How much it matters, before its rarity is known. */
  weight: number;
  /** Whether it follows a negation. A section on eating doesn't say what happens to those who don't eat. */
  isDenied?: boolean;
  /** The word itself comes first. */
  variants: Variant[];
}

export interface Variant {
  /** A page must have these terms next to each other, in this order. */
  terms: string[];
  /** From 0 to 1: how well it stands for the word. */
  worth: number;
  /** The word that the query is taken to have misspelt. */
  correction?: string;
}

/** A short form and its long form, as terms. */
export interface Abbreviation {
  /** The short form's plain words, since it may be spelt like a filler. */
  name: string;
  short: string[];
  long: string[];
  /** A guessed short form finds its long form, but the long form doesn't find it. */
  isGuess: boolean;
}

const mostWords = 16;

/** How well each kind of variant serves for a word, which is itself worth 1. */
export const worths = {
  abbreviation: 0.95,
  joined: 0.95,
  completion: 0.85,
  guess: 0.9,
  clipped: 0.7,
  initials: 0.7,
  synonym: 0.6,
  relative: 0.4,
};

export const weights = { vague: 0.3, number: 0.5 };

/** A query's words, as plain words. A number is parted from its unit, as in "30ft". */
export function queryWords(query: string, language: Language): string[] {
  return wordsOf(query.slice(0, 300))
    .flatMap((word) => /^(\d[\d,.]*)(?!st|nd|rd|th)([^\d,.'’]{2,})$/.exec(word)?.slice(1) ?? word)
    .map(language.plain)
    .filter(Boolean)
    .slice(0, mostWords * 2);
}

/** The glossary, the abbreviations that pages explain, and aliases that are written as abbreviations. */
export function abbreviationsOf(
  { glossary, abbreviations, guesses, listings }: Guide,
  language: Language,
): Abbreviation[] {
  const pairs = Object.entries(glossary).flatMap(([short, longs]) => longs.map((long) => [short, long]));
  pairs.push(...abbreviations.filter(([short]) => !Object.hasOwn(glossary, short)));
  for (const { title, aliases = [] } of listings)
    for (const alias of aliases) if (/^[\p{Lu}.]{2,6}$/u.test(alias)) pairs.push([alias, title]);
  const explained = new Set(pairs.map(([short = '']) => short.toLowerCase()));
  return [...pairs, ...guesses.filter(([short]) => !explained.has(short))].map(
    ([short = '', long = ''], index) => ({
      isGuess: index >= pairs.length,
      name: queryWords(short, language).join(' '),
      short: language.terms(short),
      long: language.terms(long.replace(/\(.*?\)/g, '')),
    }),
  );
}

/** The words of a query that are worth looking for, each once. */
export function keywordsOf(query: string, language: Language, abbreviations: Abbreviation[]): Keyword[] {
  const words = queryWords(query, language);
  const keywords = words.map((word, index): Keyword => {
    const own = { terms: language.terms(word), worth: 1 };
    // What the campaign uses as an abbreviation no longer has its everyday meaning.
    const others = language
      .synonyms(word, isQuantifier(words, index, language) ? undefined : words[index - 1])
      .filter(
        (other) => language.term(other) !== own.terms[0] && !abbreviations.some(({ name }) => name === other),
      );
    const variants = [
      own,
      ...others.map((other) => ({ terms: language.terms(other), worth: worths.synonym })),
    ];
    return {
      word,
      weight: language.isVague(word) ? weights.vague : /^[\d.]+$/.test(word) ? weights.number : 1,
      variants,
    };
  });

  for (const [index, keyword] of keywords.entries()) {
    const next = keywords[index + 1];
    if (!next || !hasTerm(keyword) || /\d/.test(keyword.word)) continue;
    addVariant([keyword, next].filter(hasTerm), {
      terms: language.terms(keyword.word + next.word),
      worth: worths.joined,
    });
  }

  const withTerms = keywords.filter(hasTerm);
  for (const { name, short, long, isGuess } of abbreviations) {
    const shorts = short.length
      ? runOf(withTerms, short)
      : keywords.filter(({ word }) => word === name && isMeantAsAbbreviation(word, query));
    addVariant(shorts, { terms: long, worth: isGuess ? worths.guess : worths.abbreviation });
    if (!isGuess) addVariant(runOf(withTerms, long), { terms: short, worth: worths.abbreviation });
  }

  for (const [index, keyword] of withTerms.entries())
    keyword.isDenied = language.isNegation(withTerms[index - 1]?.word ?? '');

  const distinct = new Map(
    keywords.map((keyword) => [keyword.variants[0]?.terms[0] ?? keyword.word, keyword]),
  );
  return [...distinct.values()]
    .filter(({ variants }) => variants.some(({ terms }) => terms.length))
    .slice(0, mostWords);
}

/** Whether a word asks about the next one, as "much" does in "how much light", which is no question of price. */
function isQuantifier(words: string[], at: number, { isFiller }: Language): boolean {
  const [before = '', after] = [words[at - 1], words[at + 1]];
  return isFiller(before) && after !== undefined && !isFiller(after);
}

function hasTerm({ variants }: Keyword): boolean {
  return Boolean(variants[0]?.terms.length);
}

/** Whether a filler is meant as an abbreviation: it is in capitals, or stands alone. */
function isMeantAsAbbreviation(word: string, query: string): boolean {
  return wordsOf(query).includes(word.toUpperCase()) || plain(query) === word;
}

function addVariant(keywords: Keyword[], variant: Variant): void {
  if (variant.terms.length) for (const keyword of keywords) keyword.variants.push(variant);
}

/** The keywords whose words are these terms in a row. */
function runOf(keywords: Keyword[], terms: string[]): Keyword[] {
  const start = keywords.findIndex((_, at) =>
    terms.every((term, step) => keywords[at + step]?.variants[0]?.terms[0] === term),
  );
  return start < 0 ? [] : keywords.slice(start, start + terms.length);
}
