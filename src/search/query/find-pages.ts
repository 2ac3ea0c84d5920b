import type { Guide, Listing } from '../guide.ts';
import type { Query } from './answer/question.ts';
import { withCompounds } from './compounds.ts';
import { hasFacets, isInTime, type Filters } from './filters.ts';
import { keywordsOf, queryWords, type Abbreviation } from './keywords.ts';
import { findLabels } from './labels.ts';
import { lookUpKeywords, type FoundKeyword, type SearchContext } from './lookup.ts';
import { rank } from './rank.ts';

export interface Site extends SearchContext {
  glossary: Guide['glossary'];
  abbreviations: Abbreviation[];
}

export interface Results {
  /** Best first. */
  found: Listing[];
  /** False for a query with no word to look for, such as "what is". */
  hasSubject: boolean;
  /** The query as it was understood, if that took a correction. */
  corrected?: string;
  /** The query's words that the site doesn't have. */
  missing: string[];
  /** What the glossary says of a query that only asks about an abbreviation. */
  meanings: string[];
  /** How many pages only the filters keep out, and how many only because their text is past. */
  hidden: { filtered: number; past: number };
}

/** A page is left out if the keywords that it has are worth less than this fraction of the best page's. */
const weakest = 0.3;

/** Finds the pages that answer a query, and says what it `asked`, so that they can be quoted. */
export async function findPages(
  query: string,
  filters: Filters,
  site: Site,
): Promise<{ results: Results; asked: Query }> {
  const { language, names } = site;
  const words = queryWords(query, language);
  const typed = keywordsOf(query, language, site.abbreviations);
  const unfinished = /\p{L}$/u.test(query) ? words.at(-1) : undefined;
  const all = await lookUpKeywords(await withCompounds(typed, language, site.vocabulary), unfinished, site);
  const subjects = all.filter(({ word }) => !language.isVague(word));
  const missing = subjects.filter(({ variants }) => !variants.length).map(({ word }) => word);
  // "How does piracy work" is not answered by the pages that say "work".
  const keywords =
    missing.length && missing.length === subjects.length ? [] : all.filter(({ variants }) => variants.length);
  const ranked = typed.length
    ? rank(keywords, await findLabels(keywords, site), site)
    : names.named(query).map((listing) => ({ listing, held: 1 }));

  const isTimely = (listing: Listing): boolean => isInTime(listing, filters);
  const least = weakest * (ranked.find(({ listing }) => isTimely(listing))?.held ?? 0);
  const matches = ranked.filter(({ held }) => held >= least).map(({ listing }) => listing);
  const chosen = matches.filter((listing) => hasFacets(listing, filters));
  const found = chosen.filter(isTimely);
  // A number that no page has may still fall within a range in a table.
  const quoted = all.filter((keyword) => keywords.includes(keyword) || /^\d+$/.test(keyword.word));
  return {
    results: {
      found,
      hasSubject: typed.length > 0,
      corrected: found[0] && correctedQuery(words, keywords, found[0]),
      missing,
      meanings: meaningsOf(words, site),
      hidden: {
        filtered: matches.filter(isTimely).length - found.length,
        past: chosen.length - found.length,
      },
    },
    asked: {
      keywords: quoted,
      isSentence: words.length > quoted.length,
      expectations: language.expectations(words),
    },
  };
}

function meaningsOf(words: string[], { language, glossary }: Site): string[] {
  const asked = words.filter((word) => language.term(word) && !language.isVague(word));
  return Object.entries(glossary)
    .filter(([short]) => queryWords(short, language).join() === (asked.length ? asked : words).join())
    .map(([short, longs]) => `${short}: ${longs.join('; ')}`);
}

/** Of a word's possible corrections, the one that the best page holds is the one that was meant. */
function correctedQuery(words: string[], keywords: FoundKeyword[], best: Listing): string | undefined {
  const corrected = words.map((word) => {
    const variants = keywords.find((keyword) => keyword.word === word)?.variants ?? [];
    const [used] = variants.filter(({ postings }) => postings.has(best)).sort((a, b) => b.worth - a.worth);
    return used?.correction ?? word;
  });
  return corrected.some((word, index) => word !== words[index]) ? corrected.join(' ') : undefined;
}
