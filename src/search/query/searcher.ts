import { textFile, type Guide, type Listing, type PageText } from '../guide.ts';
import { languageOf, type Language } from '../language/language.ts';
import { gatherClues, type Clue } from './evidence.ts';
import { findLabels } from './labels.ts';
import { Names } from './names.ts';
import { quote, type Quote } from './quote.ts';
import { rank } from './rank.ts';
import type { Shelf } from './shelf.ts';
import { equivalentsOf, queryWords, wantsOf, type Equivalent } from './wants.ts';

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
  /** How many pages only the filters keep out, and how many only because their text is past. */
  hidden: { filtered: number; past: number };
  /** Fetches a page's text at once, and then awaits `pause` before the work of quoting it. */
  details(listing: Listing, pause?: () => Promise<unknown>): Promise<Details>;
}

export interface Details extends Quote {
  calculators: PageText['calculators'];
}

/** A page that holds less than this part of what the best one does has only the query's odds and ends. */
const weakest = 0.3;

const facets = ['kind', 'series', 'category'] as const;

/** Searches one site. After any failure, open another: the site may have been published anew. */
export class Searcher {
  readonly guide: Guide;
  readonly #shelf: Shelf;
  readonly #language: Language;
  readonly #names: Names;
  readonly #equivalents: Equivalent[];
  readonly #texts = new Map<Listing, PageText>();
  #vocabulary?: Promise<Set<string>>;
  #hasAnswered = false;

  /** Resolves as soon as the pages' names are there. The index goes on loading. */
  static async open(shelf: Shelf): Promise<Searcher> {
    return new Searcher(await shelf.guide, shelf);
  }

  private constructor(guide: Guide, shelf: Shelf) {
    this.guide = guide;
    this.#shelf = shelf;
    this.#language = languageOf(guide.lang);
    this.#names = new Names(guide.listings, this.#language);
    this.#equivalents = equivalentsOf(guide, this.#language);
  }

  /** Whether an answer may be far off, because Pagefind has yet to give its first or a file is on its way. */
  get isWaiting(): boolean {
    return !this.#hasAnswered || this.#shelf.awaited > 0;
  }

  /** The pages that the query names, without waiting for the index. While that is far off, those that it mentions too. */
  likely(query: string, filters: Filters = {}): Listing[] {
    const mentioned = this.#shelf.isFilling ? this.#names.mentioned(query) : [];
    return [...new Set([...this.#names.named(query), ...mentioned])].filter(
      (listing) => isInTime(listing, filters) && hasFacets(listing, filters),
    );
  }

  /**
   * Fetches what later queries will want, for when no answer is waiting for the connection. The rest of the
   * index follows for as long as the caller `wantsIndex`. A failure is reported by the search that meets it.
   */
  async readAhead(wantsIndex: () => Promise<boolean>): Promise<void> {
    const { eager, listings } = this.guide;
    const texts = eager.length ? listings.filter(({ past }) => !past).map(textFile) : [];
    await Promise.allSettled([this.#words(), ...texts.map((name) => this.#shelf.bytes(name))]);
    await this.#shelf.stock(wantsIndex).catch(() => {});
  }

  async search(query: string, filters: Filters = {}): Promise<Answer> {
    const words = queryWords(query);
    const wants = wantsOf(query, this.#language, this.#equivalents);
    const unfinished = /\p{L}$/u.test(query) ? words.at(-1) : undefined;
    const library = {
      listings: this.guide.listings,
      language: this.#language,
      names: this.#names,
      index: await this.#shelf.index,
      vocabulary: () => this.#words(),
    };
    const all = await gatherClues(wants, unfinished, library);
    this.#hasAnswered ||= wants.length > 0;
    const subjects = all.filter(({ word }) => !this.#language.isVague(word));
    const missing = subjects.filter(({ ways }) => !ways.length).map(({ word }) => word);
    // "How does piracy work" is not answered by the pages that say "work".
    const clues =
      missing.length && missing.length === subjects.length ? [] : all.filter(({ ways }) => ways.length);
    const ranked = wants.length
      ? rank(clues, await findLabels(clues, library), library)
      : this.#names.named(query).map((listing) => ({ listing, held: 1 }));

    const isTimely = (listing: Listing): boolean => isInTime(listing, filters);
    const least = weakest * (ranked.find(({ listing }) => isTimely(listing))?.held ?? 0);
    const matches = ranked.filter(({ held }) => held >= least).map(({ listing }) => listing);
    const chosen = matches.filter((listing) => hasFacets(listing, filters));
    const found = chosen.filter(isTimely);
    return {
      found,
      hasSubject: wants.length > 0,
      corrected: found[0] && correctedQuery(words, clues, found[0]),
      missing,
      meanings: this.#meanings(words),
      hidden: {
        filtered: matches.filter(isTimely).length - found.length,
        past: chosen.length - found.length,
      },
      details: (listing, pause) => this.#details(listing, clues, pause),
    };
  }

  #meanings(words: string[]): string[] {
    const asked = words.filter((word) => this.#language.term(word) && !this.#language.isVague(word));
    return Object.entries(this.guide.glossary)
      .filter(([short]) => queryWords(short).join() === (asked.length ? asked : words).join())
      .map(([short, longs]) => `${short}: ${longs.join('; ')}`);
  }

  #words(): Promise<Set<string>> {
    this.#vocabulary ??= this.#shelf
      .json<string>(this.guide.vocabulary)
      .then((words) => new Set(words.split(' ')));
    // Reading ahead reports no failure, so the next search must try for itself.
    this.#vocabulary.catch(() => (this.#vocabulary = undefined));
    return this.#vocabulary;
  }

  async #details(listing: Listing, clues: Clue[], pause?: () => Promise<unknown>): Promise<Details> {
    const text = this.#texts.get(listing) ?? (await this.#shelf.json<PageText>(textFile(listing)));
    this.#texts.set(listing, text);
    await pause?.();
    const title = this.#names.of(listing)[0]?.terms ?? [];
    return { ...quote(text, title, clues, this.#language), calculators: text.calculators };
  }
}

function isInTime(listing: Listing, { past }: Filters): boolean {
  return past || !listing.past;
}

function hasFacets(listing: Listing, filters: Filters): boolean {
  return facets.every((key) => !filters[key] || filters[key] === listing[key]);
}

/** Of a word's possible corrections, the one that the best page holds is the one that was meant. */
function correctedQuery(words: string[], clues: Clue[], best: Listing): string | undefined {
  const corrected = words.map((word) => {
    const ways = clues.find((clue) => clue.word === word)?.ways ?? [];
    const [used] = ways.filter(({ postings }) => postings.has(best)).sort((a, b) => b.worth - a.worth);
    return used?.correction ?? word;
  });
  return corrected.some((word, index) => word !== words[index]) ? corrected.join(' ') : undefined;
}
