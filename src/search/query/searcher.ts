import type { Guide, Listing } from '../guide.ts';
import { textFile } from '../listing.ts';
import { languageOf } from '../language/language.ts';
import type { PageText } from '../page-text.ts';
import { hasFacets, isInTime, type Filters } from './filters.ts';
import { findPages, type Results, type Site } from './find-pages.ts';
import { Names } from './names.ts';
import { indexOver } from './postings.ts';
import type { Query } from './answer/question.ts';
import type { Quote } from './answer/quote.ts';
import { failedScript } from './script-error.ts';
import type { Loader } from './loader.ts';
import { abbreviationsOf } from './keywords.ts';

export interface Answer extends Results {
  /** The whole glossary, to explain the abbreviations in quotations. */
  glossary: Guide['glossary'];
  /** Fetches a page's text at once, and then awaits `pause` before the work of quoting it. */
  details(listing: Listing, pause?: () => Promise<unknown>): Promise<Details>;
}

export interface Details extends Quote {
  calculators: PageText['calculators'];
}

/** A list of results doesn't need this code, so it comes while the index and the pages' text do. */
const quoting = (): Promise<typeof import('./answer/quote.ts')> =>
  import('./answer/quote.ts').catch(failedScript);

/** Searches one site. After any failure, open another: the site may have been published anew. */
export class Searcher {
  readonly guide: Guide;
  readonly #loader: Loader;
  readonly #site: Site;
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
    const { listings, places, glossary } = guide;
    const language = languageOf(guide.lang);
    this.#site = {
      listings,
      glossary,
      language,
      names: new Names(listings, language),
      abbreviations: abbreviationsOf(guide, language),
      index: indexOver((term) => loader.search(term), places?.map((place) => listings[place]) ?? listings),
      vocabulary: () => this.#words(),
    };
    // A failure is reported by the result that meets it.
    quoting().catch(() => {});
  }

  /** Whether an answer may be far off, because Pagefind has yet to give its first or a file is on its way. */
  get isWaiting(): boolean {
    return !this.#hasAnswered || this.#loader.pending > 0;
  }

  /** The pages that the query names, without waiting for the index. While that is far off, those that it mentions too. */
  likely(query: string, filters: Filters = {}): Listing[] {
    const { names } = this.#site;
    const mentioned = this.#loader.isStarting ? names.mentioned(query) : [];
    return [...new Set([...names.named(query), ...mentioned])].filter(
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
    const { results, asked } = await findPages(query, filters, this.#site);
    this.#hasAnswered ||= results.hasSubject;
    return {
      ...results,
      glossary: this.guide.glossary,
      details: (listing, pause) => this.#details(listing, asked, pause),
    };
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
    const { names, language } = this.#site;
    return { ...quote(text, names.of(listing), query, language), calculators: text.calculators };
  }
}
