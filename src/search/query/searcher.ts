import type { Guide, Listing } from '../guide.ts';
import { textFile } from '../listing.ts';
import { languageOf, type Language } from '../language/language.ts';
import type { PageText } from '../page-text.ts';
import { withCompounds } from './compounds.ts';
import { lookUpKeywords, type FoundKeyword } from './lookup.ts';
import { findLabels } from './labels.ts';
import { Names } from './names.ts';
import { indexOver, type Index } from './postings.ts';
import type { Query } from './answer/question.ts';
import type { Quote } from './answer/quote.ts';
import { rank } from './rank.ts';
import type { Loader } from './loader.ts';
import { abbreviationsOf, queryWords, keywordsOf, type Abbreviation } from './keywords.ts';

export interface Filters {
  kind?: string;
  series?: string;
  category?: string;
  /** Whether superseded and repealed text is wanted too. */
  past?: boolean;
}

export interface Answer {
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
  /** The whole glossary, to explain the abbreviations in quotations. */
  glossary: Guide['glossary'];
  /** How many pages only the filters keep out, and how many only because their text is past. */
  hidden: { filtered: number; past: number };
  /** Fetches a page's text at once, and then awaits `pause` before the work of quoting it. */
  details(listing: Listing, pause?: () => Promise<unknown>): Promise<Details>;
}

export interface Details extends Quote {
  calculators: PageText['calculators'];
}

/** A page is left out if the keywords that it has are worth less than this fraction of the best page's. */
const weakest = 0.3;

/** A list of results doesn't need this code, so it comes while the index and the pages' text do. */
const quoting = (): Promise<typeof import('./answer/quote.ts')> => import('./answer/quote.ts');

const facets = ['kind', 'series', 'category'] as const;

/** Searches one site. After any failure, open another: the site may have been published anew. */
export class Searcher {
  readonly guide: Guide;
  readonly #loader: Loader;
  readonly #index: Index;
  readonly #language: Language;
  readonly #names: Names;
  readonly #abbreviations: Abbreviation[];
  readonly #texts = new Map<Listing, PageText>();
  #vocabulary?: Promise<Set<string>>;
  #hasAnswered = false;

  /** Resolves as soon as the pages' names are there. The index goes on loading. */
  static async open(loader: Loader): Promise<Searcher> {
    return new Searcher(await loader.guide, loader);
  }

  private constructor(guide: Guide, loader: Loader) {
    this.guide = guide;
    this.#loader = loader;
    this.#index = indexOver(
      (term) => loader.search(term),
      guide.places?.map((place) => guide.listings[place]) ?? guide.listings,
    );
    this.#language = languageOf(guide.lang);
    this.#names = new Names(guide.listings, this.#language);
    this.#abbreviations = abbreviationsOf(guide, this.#language);
    // A failure is reported by the result that meets it.
    quoting().catch(() => {});
  }

  /** Whether an answer may be far off, because Pagefind has yet to give its first or a file is on its way. */
  get isWaiting(): boolean {
    return !this.#hasAnswered || this.#loader.pending > 0;
  }

  /** The pages that the query names, without waiting for the index. While that is far off, those that it mentions too. */
  likely(query: string, filters: Filters = {}): Listing[] {
    const mentioned = this.#loader.isStarting ? this.#names.mentioned(query) : [];
    return [...new Set([...this.#names.named(query), ...mentioned])].filter(
      (listing) => isInTime(listing, filters) && hasFacets(listing, filters),
    );
  }

  /** Fetches the site's words, which a query needs while one of its words is half typed. */
  async expectTyping(): Promise<void> {
    await this.#words().catch(() => {});
  }

  /**
   * Fetches what later queries will need. Call it when no answer is waiting for the network. The rest of the
   * index follows for as long as the caller `wantsIndex`. A failure is reported by the search that meets it.
   */
  async readAhead(wantsIndex: () => Promise<boolean>): Promise<void> {
    const { isSmall, listings } = this.guide;
    const texts = isSmall ? listings.filter(({ past }) => !past).map(textFile) : [];
    await Promise.allSettled([this.#words(), ...texts.map((name) => this.#loader.bytes(name))]);
    await this.#loader.readAllParts(wantsIndex).catch(() => {});
  }

  async search(query: string, filters: Filters = {}): Promise<Answer> {
    const words = queryWords(query, this.#language);
    const asked = keywordsOf(query, this.#language, this.#abbreviations);
    const unfinished = /\p{L}$/u.test(query) ? words.at(-1) : undefined;
    const context = {
      listings: this.guide.listings,
      language: this.#language,
      names: this.#names,
      index: this.#index,
      vocabulary: () => this.#words(),
    };
    const all = await lookUpKeywords(
      await withCompounds(asked, this.#language, context.vocabulary),
      unfinished,
      context,
    );
    this.#hasAnswered ||= asked.length > 0;
    const subjects = all.filter(({ word }) => !this.#language.isVague(word));
    const missing = subjects.filter(({ variants }) => !variants.length).map(({ word }) => word);
    // "How does piracy work" is not answered by the pages that say "work".
    const keywords =
      missing.length && missing.length === subjects.length
        ? []
        : all.filter(({ variants }) => variants.length);
    const ranked = asked.length
      ? rank(keywords, await findLabels(keywords, context), context)
      : this.#names.named(query).map((listing) => ({ listing, held: 1 }));

    const isTimely = (listing: Listing): boolean => isInTime(listing, filters);
    const least = weakest * (ranked.find(({ listing }) => isTimely(listing))?.held ?? 0);
    const matches = ranked.filter(({ held }) => held >= least).map(({ listing }) => listing);
    const chosen = matches.filter((listing) => hasFacets(listing, filters));
    const found = chosen.filter(isTimely);
    // A number that no page has may still fall within a range in a table.
    const quoted = all.filter((keyword) => keywords.includes(keyword) || /^\d+$/.test(keyword.word));
    const forQuoting = {
      keywords: quoted,
      isSentence: words.length > quoted.length,
      expectations: this.#language.expectations(words),
    };
    return {
      found,
      hasSubject: asked.length > 0,
      corrected: found[0] && correctedQuery(words, keywords, found[0]),
      missing,
      meanings: this.#meanings(words),
      glossary: this.guide.glossary,
      hidden: {
        filtered: matches.filter(isTimely).length - found.length,
        past: chosen.length - found.length,
      },
      details: (listing, pause) => this.#details(listing, forQuoting, pause),
    };
  }

  #meanings(words: string[]): string[] {
    const asked = words.filter((word) => this.#language.term(word) && !this.#language.isVague(word));
    return Object.entries(this.guide.glossary)
      .filter(([short]) => queryWords(short, this.#language).join() === (asked.length ? asked : words).join())
      .map(([short, longs]) => `${short}: ${longs.join('; ')}`);
  }

  #words(): Promise<Set<string>> {
    this.#vocabulary ??= this.#loader
      .json<string>(this.guide.vocabulary)
      .then((words) => new Set(words.split(' ')));
    // Reading ahead reports no failure, so the next search must try for itself.
    this.#vocabulary.catch(() => (this.#vocabulary = undefined));
    return this.#vocabulary;
  }

  async #details(listing: Listing, query: Query, pause?: () => Promise<unknown>): Promise<Details> {
    const [text, { quote }] = await Promise.all([
      this.#texts.get(listing) ?? this.#loader.json<PageText>(textFile(listing)),
      quoting(),
    ]);
    this.#texts.set(listing, text);
    await pause?.();
    const names = this.#names.of(listing);
    return { ...quote(text, names, query, this.#language), calculators: text.calculators };
  }
}

function isInTime(listing: Listing, { past }: Filters): boolean {
  return past || !listing.past;
}

function hasFacets(listing: Listing, filters: Filters): boolean {
  return facets.every((key) => !filters[key] || filters[key] === listing[key]);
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
