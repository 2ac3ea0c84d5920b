import type { Listing } from '../guide.ts';
import type { Language } from '../language/language.ts';
import type { Names } from './names.ts';
import type { Index, Postings } from './postings.ts';
import { respellings } from './spelling.ts';
import { worths, type Want, type Way } from './wants.ts';

type Found = Way & { postings: Postings };

/** A want with the ways that some page satisfies, each weighed. */
export interface Clue extends Pick<Want, 'word' | 'weight'> {
  /** The most that any way can earn. */
  value: number;
  ways: (Found & { value: number })[];
}

export interface Library {
  listings: Listing[];
  language: Language;
  names: Names;
  index: Index;
  vocabulary(): Promise<Set<string>>;
}

/** Ways worth this much are the word itself, by another name. */
const sure = 0.9;
const mostGuesses = 6;

/** Looks every want up. The last word may be `unfinished`, when it also stands for the words that it begins. */
export async function gatherClues(
  wants: Want[],
  unfinished: string | undefined,
  library: Library,
): Promise<Clue[]> {
  const clues = await Promise.all(
    wants.map(async (want) => weigh(want, await find(want, want.word === unfinished, library), library)),
  );
  // A guess at a word that the site lacks must not outweigh the words that it has.
  const known = clues.filter(({ word, ways }) => ways.some(isSure) && !library.language.isVague(word));
  const ceiling = known.length ? 1.5 * Math.max(...known.map(({ value }) => value)) : Infinity;
  return clues.map(({ word, weight, ways }) => {
    const capped = ways.map((way) =>
      isSure(way) ? way : { ...way, value: Math.min(way.value, way.worth * ceiling) },
    );
    return { word, weight, ways: capped, value: Math.max(0, ...capped.map(({ value }) => value)) };
  });
}

function isSure({ worth }: Way): boolean {
  return worth >= sure;
}

async function find({ word, ways }: Want, isUnfinished: boolean, library: Library): Promise<Found[]> {
  const { names, language, index } = library;
  const found = await lookUp(ways, index);
  // Numbers are whole as typed: D10 is not the start of D100.
  if (/\d/.test(word)) return found;
  // A slip can leave a word with the stem of some other word that the site has.
  const isKnown = found.some(isSure) && (!names.hasNeighbour(word) || (await library.vocabulary()).has(word));
  const guesses = [
    ...waysOf(
      isUnfinished && !(isKnown && word.length < 3) ? names.completions(word) : [],
      isKnown ? worths.relative : worths.completion,
      language,
    ),
    ...(isKnown || word.length < 3 ? [] : guessesAt(word, await library.vocabulary(), language)),
  ];
  if (!isKnown && /^[a-z]{2,4}$/.test(word))
    found.push({ terms: [word], worth: worths.initials, postings: await index.initialled(word) });
  return [...found, ...(await lookUp(guesses, index))].filter(({ postings }) => postings.size);
}

async function lookUp(ways: Way[], index: Index): Promise<Found[]> {
  const found = await Promise.all(
    ways.map(async (way) => ({ ...way, postings: await index.holding(way.terms) })),
  );
  return found.filter(({ postings }) => postings.size);
}

/** What a word that no page holds may stand for: a longer word, a misspelt one, or another of its family. */
function guessesAt(word: string, vocabulary: Set<string>, language: Language): Way[] {
  const root = word.slice(0, Math.max(5, Math.ceil(word.length * 0.6)));
  const family = [...vocabulary].filter((known) => known.startsWith(root));
  const longer = family.filter((known) => known.startsWith(word));
  const isEveryday = language.isVague(word) || language.synonyms(word).length > 0;
  const corrections = (isEveryday ? [] : respellings(word, vocabulary))
    .filter(({ text }) => !longer.includes(text) && !language.isVague(text))
    .map(({ text, likelihood }) => ({ terms: language.terms(text), worth: likelihood, correction: text }));
  return [
    ...waysOf(longer, worths.clipped, language),
    ...corrections,
    ...waysOf(family, worths.relative, language),
  ];
}

function waysOf(words: string[], worth: number, language: Language): Way[] {
  const terms = new Set(words.map(language.term).filter((term) => /^\D+$/.test(term)));
  return [...terms].slice(0, mostGuesses).map((term) => ({ terms: [term], worth }));
}

/** Inverse document frequency, as BM25 has it. */
export function rarity(count: number, pages: number): number {
  return Math.log(1 + (pages - count + 0.5) / (count + 0.5));
}

/** A rare stand-in for a common word is worth no more than the word. */
function weigh({ word, weight }: Want, found: Found[], { listings }: Library): Clue {
  const holders = new Set<Listing>();
  for (const { postings } of found.filter(isSure)) postings.forEach((_, listing) => holders.add(listing));
  const ways = found.map((way) => ({
    ...way,
    value: weight * way.worth * rarity(Math.max(holders.size, way.postings.size), listings.length),
  }));
  return { word, weight, value: Math.max(0, ...ways.map(({ value }) => value)), ways };
}
