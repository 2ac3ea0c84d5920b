import type { Listing } from '../guide.ts';
import type { Language } from '../language/language.ts';
import type { Names } from './names.ts';
import type { Index, Postings } from './postings.ts';
import { respellings } from './spelling.ts';
import type { Want, Way } from './wants.ts';

/** A want with the ways that some page satisfies, each weighed. */
export interface Clue {
  word: string;
  /** The most that any way can earn. */
  value: number;
  ways: (Way & { postings: Postings; value: number })[];
}

export interface Library {
  listings: Listing[];
  language: Language;
  names: Names;
  index: Index;
  vocabulary(): Promise<Set<string>>;
}

const mostCompletions = 6;

/** Looks every want up. The last may be `unfinished`, when it also stands for the words that it begins. */
export function gatherClues(
  wants: Want[],
  unfinished: string | undefined,
  library: Library,
): Promise<Clue[]> {
  return Promise.all(
    wants.map(async (want) => {
      const found = await lookUp(want.ways, library);
      const isKnown = found.some(({ worth }) => worth > 0.9);
      const guesses = isKnown ? [] : await guessesFor(want, want.word === unfinished, library);
      if (want.word === unfinished)
        guesses.push(...completing(library.names.completions(want.word), isKnown ? 0.35 : 0.9, library));
      if (!isKnown && /^[a-z]{2,4}$/.test(want.word)) {
        const postings = await library.index.initialled(want.word);
        if (postings.size) found.push({ terms: [want.word], worth: 0.7, postings });
      }
      return weigh(want, [...found, ...(await lookUp(guesses, library))], library.listings.length);
    }),
  );
}

async function lookUp(ways: Way[], { index }: Library): Promise<(Way & { postings: Postings })[]> {
  const found = await Promise.all(ways.map(async (way) => ({ ...way, postings: await index.holding(way.terms) })));
  return found.filter(({ postings }) => postings.size);
}

/** What a word that no page holds may have been meant for. */
async function guessesFor({ word }: Want, isUnfinished: boolean, library: Library): Promise<Way[]> {
  const { language } = library;
  if (word.length < 3 || /\d/.test(word)) return [];
  const vocabulary = await library.vocabulary();
  const longer = [...vocabulary].filter((known) => known.startsWith(word));
  const isEveryday = language.isVague(word) || language.synonyms(word).length > 0;
  const corrections = (isEveryday ? [] : respellings(word, vocabulary))
    .filter(({ text }) => !longer.includes(text))
    .map(({ text, likelihood }) => ({ terms: language.terms(text), worth: likelihood, correction: text }));
  return [...completing(longer, isUnfinished ? 0.8 : 0.6, library), ...corrections];
}

function completing(words: string[], worth: number, { language }: Library): Way[] {
  // Numbers are whole as typed: D10 is not the start of D100.
  const terms = new Set(words.filter((word) => !/\d/.test(word)).map(language.term));
  return [...terms].slice(0, mostCompletions).map((term) => ({ terms: term ? [term] : [], worth }));
}

/** Inverse document frequency, as BM25 has it. */
export function rarity(count: number, pages: number): number {
  return Math.log(1 + (pages - count + 0.5) / (count + 0.5));
}

/** A rare stand-in for a common word is worth no more than the word. */
function weigh({ word, weight }: Want, found: (Way & { postings: Postings })[], pages: number): Clue {
  
  const sure = new Set(found.flatMap(({ worth, postings }) => (worth > 0.9 ? [...postings.keys()] : [])));
  const ways = found.map((way) => ({
    ...way,
    value: weight * way.worth * rarity(Math.max(sure.size, way.postings.size), pages),
  }));
  return { word, value: Math.max(0, ...ways.map(({ value }) => value)), ways };
}
