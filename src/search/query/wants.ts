import type { Guide } from '../guide.ts';
import type { Language } from '../language/language.ts';
import { plain, wordsOf } from '../language/words.ts';

/** One word of a query, with each way in which a page may satisfy it. */
export interface Want {
  word: string;
  /** How much it matters, before its rarity is known. */
  weight: number;
  /** The word itself comes first. */
  ways: Way[];
}

export interface Way {
  /** Terms that stand in a row. */
  terms: string[];
  /** From 0 to 1: how well it stands for the word. */
  worth: number;
  /** The word that the query is taken to have misspelt. */
  correction?: string;
}

/** A short form and its long form, as terms. */
export interface Equivalent {
  /** The short form's plain words, since it may be spelt like a filler. */
  name: string;
  short: string[];
  long: string[];
  /** A guess leads only from the short form to the long. */
  isGuess: boolean;
}

const mostWords = 16;

/** How well each kind of stand-in serves for a word, which is itself worth 1. */
export const worths = {
  equivalent: 0.95,
  joined: 0.95,
  completion: 0.85,
  guess: 0.9,
  clipped: 0.7,
  initials: 0.7,
  synonym: 0.6,
  relative: 0.4,
};

const weights = { vague: 0.3, number: 0.5 };

/** A number is parted from its unit, as in "30ft". */
export function queryWords(query: string): string[] {
  return wordsOf(query.slice(0, 300))
    .flatMap((word) => /^(\d[\d,.]*)(?!st|nd|rd|th)([^\d,.'’]{2,})$/.exec(word)?.slice(1) ?? word)
    .map(plain)
    .filter(Boolean)
    .slice(0, mostWords * 2);
}

/** The glossary, the abbreviations that pages explain, and aliases that are written as abbreviations. */
export function equivalentsOf(
  { glossary, abbreviations, guesses, listings }: Guide,
  language: Language,
): Equivalent[] {
  const pairs = Object.entries(glossary).flatMap(([short, longs]) => longs.map((long) => [short, long]));
  pairs.push(...abbreviations.filter(([short]) => !Object.hasOwn(glossary, short)));
  for (const { title, aliases = [] } of listings)
    for (const alias of aliases) if (/^[\p{Lu}.]{2,6}$/u.test(alias)) pairs.push([alias, title]);
  const explained = new Set(pairs.map(([short = '']) => short.toLowerCase()));
  return [...pairs, ...guesses.filter(([short]) => !explained.has(short))].map(
    ([short = '', long = ''], index) => ({
      isGuess: index >= pairs.length,
      name: queryWords(short).join(' '),
      short: language.terms(short),
      long: language.terms(long.replace(/\(.*?\)/g, '')),
    }),
  );
}

export function wantsOf(query: string, language: Language, equivalents: Equivalent[]): Want[] {
  const words = queryWords(query);
  const wants = words.map((word, index): Want => {
    const own = { terms: language.terms(word), worth: 1 };
    // What the campaign uses as an abbreviation no longer has its everyday meaning.
    const others = language
      .synonyms(word, words[index - 1])
      .filter((other) => !equivalents.some(({ name }) => name === other));
    const ways = [own, ...others.map((other) => ({ terms: language.terms(other), worth: worths.synonym }))];
    return {
      word,
      weight: language.isVague(word) ? weights.vague : /^[\d.]+$/.test(word) ? weights.number : 1,
      ways,
    };
  });

  for (const [index, want] of wants.entries()) {
    const next = wants[index + 1];
    if (!next || !isMeant(want) || /\d/.test(want.word)) continue;
    offer([want, next].filter(isMeant), {
      terms: language.terms(want.word + next.word),
      worth: worths.joined,
    });
  }

  const meant = wants.filter(isMeant);
  for (const { name, short, long, isGuess } of equivalents) {
    const shorts = short.length
      ? runOf(meant, short)
      : wants.filter(({ word }) => word === name && isStressed(word, query));
    offer(shorts, { terms: long, worth: isGuess ? worths.guess : worths.equivalent });
    if (!isGuess) offer(runOf(meant, long), { terms: short, worth: worths.equivalent });
  }

  const distinct = new Map(wants.map((want) => [want.ways[0]?.terms[0] ?? want.word, want]));
  return [...distinct.values()]
    .filter(({ ways }) => ways.some(({ terms }) => terms.length))
    .slice(0, mostWords);
}

function isMeant({ ways }: Want): boolean {
  return Boolean(ways[0]?.terms.length);
}

/** Whether a filler is meant as an abbreviation: it is in capitals, or stands alone. */
function isStressed(word: string, query: string): boolean {
  return wordsOf(query).includes(word.toUpperCase()) || plain(query) === word;
}

function offer(wants: Want[], way: Way): void {
  if (way.terms.length) for (const want of wants) want.ways.push(way);
}

/** The wants whose words are these terms in a row. */
function runOf(wants: Want[], terms: string[]): Want[] {
  const start = wants.findIndex((_, at) =>
    terms.every((term, step) => wants[at + step]?.ways[0]?.terms[0] === term),
  );
  return start < 0 ? [] : wants.slice(start, start + terms.length);
}
