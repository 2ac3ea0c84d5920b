import { obtain } from '../../base/lazy.ts';
import type { Listing } from '../guide.ts';
import { namesOf, unbracketed } from '../listing.ts';
import type { Language } from '../language/language.ts';
import { wordsOf } from '../language/words.ts';
import { typosAllowed, typosBetween } from './spelling.ts';
import { queryWords } from './keywords.ts';

export interface Name {
  /** Its plain words, fillers included. */
  words: string[];
  terms: string[];
  isTitle: boolean;
}

/** Matches a query against the pages' titles and aliases, without the index. To start quickly, it stems a name only when that is needed. */
export class Names {
  readonly #listings: Listing[];
  readonly #language: Language;
  readonly #names = new Map<Listing, Name[]>();
  #allWords?: string[];
  #namesakes?: Map<string, number>;

  constructor(listings: Listing[], language: Language) {
    this.#listings = listings;
    this.#language = language;
  }

  of(listing: Listing): Name[] {
    return obtain(this.#names, listing, () =>
      namesOf(listing).map((name, index) => {
        const words = queryWords(name, this.#language);
        // Brackets are no part of a title unless they tell it from another.
        const isTitle = index === 0 || (unbracketed(listing.title).includes(name) && !this.#isShared(name));
        return { words, terms: words.map(this.#language.term).filter(Boolean), isTitle };
      }),
    );
  }

  /** Whether these terms are the whole of one of a page's names. */
  isOf(listing: Listing, terms: string[]): boolean {
    return this.of(listing).some((name) => name.terms.join() === terms.join());
  }

  #isShared(shortTitle: string): boolean {
    this.#namesakes ??= this.#listings.reduce((counts, { title, past }) => {
      const [short = title] = unbracketed(title);
      return past ? counts : counts.set(short, (counts.get(short) ?? 0) + 1);
    }, new Map<string, number>());
    return (this.#namesakes.get(shortTitle) ?? 0) > 1;
  }

  get #words(): string[] {
    this.#allWords ??= [...new Set(wordsOf(this.#listings.flatMap(namesOf).join(' ')))].map(
      this.#language.plain,
    );
    return this.#allWords;
  }

  /** The words of names that go on from `start`, shortest first. */
  completions(start: string): string[] {
    return this.#words
      .filter((word) => word !== start && word.startsWith(start))
      .sort((a, b) => a.length - b.length);
  }

  /** Whether a word is one typo from a different word of some name, as "stabling" is from "starling". */
  hasNeighbour(word: string): boolean {
    const isOther = (other: string): boolean => this.#language.term(other) !== this.#language.term(word);
    return (
      word.length > 5 && this.#words.some((other) => typosBetween(word, other, 1) === 1 && isOther(other))
    );
  }

  /** The pages that have a whole name among the query's words, longest name first. */
  mentioned(query: string): Listing[] {
    const words = queryWords(query, this.#language);
    const asked = new Set(words.map(this.#language.term));
    const found = this.#withInitials([...words, ...asked]).map((listing) => {
      const within = this.of(listing).filter(({ terms }) => terms.every((term) => asked.has(term)));
      return { listing, length: Math.max(0, ...within.map(({ terms }) => terms.length)) };
    });
    return found
      .filter(({ length }) => length)
      .sort((a, b) => b.length - a.length)
      .map(({ listing }) => listing);
  }

  /** The pages that the query names, best first: outright, by the start of a name, or with a typo. */
  named(query: string): Listing[] {
    const words = queryWords(query, this.#language);
    if (!words.length) return [];
    const terms = words.map(this.#language.term).filter(Boolean).join(' ');
    const typed = words.join(' ');
    const found: { listing: Listing; distance: number }[] = [];
    for (const listing of this.#withInitials(words)) {
      const distances = this.of(listing).map((name) => {
        const whole = name.words.join(' ');
        const order = name.isTitle ? 0 : 0.5;
        if (whole === typed || (terms && name.terms.join(' ') === terms)) return order;
        if (whole.startsWith(typed)) return 2 - typed.length / whole.length + order;
        return 2 + typosBetween(typed, whole, typosAllowed(typed)) + order;
      });
      const distance = Math.min(...distances);
      if (distance < Infinity) found.push({ listing, distance });
    }
    return found.sort((a, b) => a.distance - b.distance).map(({ listing }) => listing);
  }

  /** The pages whose names are worth reading for these words, as people seldom get a first letter wrong. */
  #withInitials(words: string[]): Listing[] {
    const initials = words.join(' ').match(/\b\w/g) ?? [];
    // Names beyond ASCII are always read, as they may hide an accent.
    const mightMatch = new RegExp(`\\b[${initials.join('')}]|[^ -~]`, 'i');
    return this.#listings.filter((listing) => mightMatch.test(namesOf(listing).join(' ')));
  }
}
