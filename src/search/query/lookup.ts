import type { Listing } from '../guide.ts';
import type { Language } from '../language/language.ts';
import type { Names } from './names.ts';
import type { Index, Postings } from './postings.ts';
import { respellings } from './spelling.ts';
import { worths, type Keyword, type Variant } from './keywords.ts';

type FoundVariant = Variant & { postings: Postings };

/** A keyword with those of its variants that some page has. The rarer a variant, the higher its `value`. */
export interface FoundKeyword extends Omit<Keyword, 'variants'> {
  /** The highest value of its variants. */
  value: number;
  variants: (FoundVariant & { value: number })[];
}

export interface SearchContext {
  listings: Listing[];
  language: Language;
  names: Names;
  index: Index;
  vocabulary(): Promise<Set<string>>;
}

/** A variant worth this much is as good as the word itself, as its abbreviation is. */
const sure = 0.9;
const mostGuesses = 6;

/** Finds the pages that have each keyword. The last word may be `unfinished`, when it also stands for the words that it begins. */
export async function lookUpKeywords(
  keywords: Keyword[],
  unfinished: string | undefined,
  context: SearchContext,
): Promise<FoundKeyword[]> {
  const found = await Promise.all(
    keywords.map(async (keyword) =>
      weigh(keyword, await find(keyword, keyword.word === unfinished, context), context),
    ),
  );
  // A guess at a word that the site lacks must not outweigh the words that it has.
  const known = found.filter(
    ({ word, variants }) => variants.some(isSure) && !context.language.isVague(word),
  );
  const ceiling = known.length ? 1.5 * Math.max(...known.map(({ value }) => value)) : Infinity;
  return found.map(({ variants, ...keyword }) => {
    const capped = variants.map((variant) =>
      isSure(variant) ? variant : { ...variant, value: Math.min(variant.value, variant.worth * ceiling) },
    );
    return { ...keyword, variants: capped, value: Math.max(0, ...capped.map(({ value }) => value)) };
  });
}

function isSure({ worth }: Variant): boolean {
  return worth >= sure;
}

async function find(
  { word, variants }: Keyword,
  isUnfinished: boolean,
  context: SearchContext,
): Promise<FoundVariant[]> {
  const { names, language, index } = context;
  const found = await lookUp(variants, index);
  // Numbers are whole as typed: D10 is not the start of D100.
  if (/\d/.test(word)) return found;
  // A typo can leave a word with the stem of some other word that the site has.
  const isKnown = found.some(isSure) && (!names.hasNeighbour(word) || (await context.vocabulary()).has(word));
  const guesses = [
    ...variantsOf(
      isUnfinished && !(isKnown && word.length < 3) ? names.completions(word) : [],
      isKnown ? worths.relative : worths.completion,
      language,
    ),
    ...(isKnown || word.length < 3 ? [] : guessesAt(word, await context.vocabulary(), language)),
  ];
  if (!isKnown && /^[a-z]{2,4}$/.test(word))
    found.push({ terms: [word], worth: worths.initials, postings: await index.initialled(word) });
  return [...found, ...(await lookUp(guesses, index))].filter(({ postings }) => postings.size);
}

async function lookUp(variants: Variant[], index: Index): Promise<FoundVariant[]> {
  const found = await Promise.all(
    variants.map(async (variant) => ({ ...variant, postings: await index.holding(variant.terms) })),
  );
  return found.filter(({ postings }) => postings.size);
}

/** What a word that no page holds may stand for: a longer word, a misspelt one, or another of its family. */
function guessesAt(word: string, vocabulary: Set<string>, language: Language): Variant[] {
  const root = word.slice(0, Math.max(5, Math.ceil(word.length * 0.6)));
  const family = [...vocabulary].filter((known) => known.startsWith(root));
  const longer = family.filter((known) => known.startsWith(word));
  const isEveryday = language.isVague(word) || language.synonyms(word).length > 0;
  const corrections = (isEveryday ? [] : respellings(word, vocabulary))
    .filter(({ text }) => !longer.includes(text) && !language.isVague(text))
    .map(({ text, likelihood }) => ({ terms: language.terms(text), worth: likelihood, correction: text }));
  return [
    ...variantsOf(longer, worths.clipped, language),
    ...corrections,
    ...variantsOf(family, worths.relative, language),
  ];
}

function variantsOf(words: string[], worth: number, language: Language): Variant[] {
  const terms = new Set(words.map(language.term).filter((term) => /^\D+$/.test(term)));
  return [...terms].slice(0, mostGuesses).map((term) => ({ terms: [term], worth }));
}

/** Inverse document frequency, as BM25 has it. */
export function rarity(count: number, pages: number): number {
  return Math.log(1 + (pages - count + 0.5) / (count + 0.5));
}

/** Values a keyword's variants by their rarity. A rare synonym of a common word counts as no rarer than the word. */
function weigh(keyword: Keyword, found: FoundVariant[], { listings }: SearchContext): FoundKeyword {
  const holders = new Set<Listing>();
  for (const { postings } of found.filter(isSure)) postings.forEach((_, listing) => holders.add(listing));
  const variants = found.map((variant) => ({
    ...variant,
    value:
      keyword.weight * variant.worth * rarity(Math.max(holders.size, variant.postings.size), listings.length),
  }));
  return { ...keyword, value: Math.max(0, ...variants.map(({ value }) => value)), variants };
}
