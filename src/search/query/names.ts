import type { Listing } from '../guide.ts';
import type { Language } from '../language/language.ts';
import { slipsAllowed, slipsBetween } from './spelling.ts';
import { queryWords } from './wants.ts';

export interface Name {
  /** Its plain words, fillers included. */
  words: string[];
  terms: string[];
  isTitle: boolean;
}

/** The pages' titles and aliases, which need no index. */
export class Names {
  readonly #names = new Map<Listing, Name[]>();
  readonly #language: Language;
  /** Those of all names, shortest first. */
  readonly #words: string[];

  constructor(listings: Listing[], language: Language) {
    this.#language = language;
    for (const listing of listings) {
      const names = namesOf(listing).map((name, index) => {
        const words = queryWords(name);
        return { words, terms: words.map(language.term).filter(Boolean), isTitle: index === 0 };
      });
      this.#names.set(listing, names);
    }
    const words = [...this.#names.values()].flat().flatMap((name) => name.words);
    this.#words = [...new Set(words)].sort((a, b) => a.length - b.length);
  }

  of(listing: Listing): Name[] {
    return this.#names.get(listing) ?? [];
  }

  /** The words of names that go on from `start`. */
  completions(start: string): string[] {
    return this.#words.filter((word) => word !== start && word.startsWith(start));
  }

  /** The pages that have a whole name among the query's words, longest name first. */
  mentioned(query: string): Listing[] {
    const asked = new Set(queryWords(query).map(this.#language.term));
    const found = [...this.#names].map(([listing, names]) => {
      const within = names.filter(({ terms }) => terms.every((term) => asked.has(term)));
      return { listing, length: Math.max(0, ...within.map(({ terms }) => terms.length)) };
    });
    return found
      .filter(({ length }) => length)
      .sort((a, b) => b.length - a.length)
      .map(({ listing }) => listing);
  }

  /** The pages that the query names, best first: outright, by the start of a name, or with a slip. */
  named(query: string): Listing[] {
    const words = queryWords(query);
    if (!words.length) return [];
    const terms = words.map(this.#language.term).filter(Boolean).join(' ');
    const typed = words.join(' ');
    const found: { listing: Listing; distance: number }[] = [];
    for (const [listing, names] of this.#names) {
      const distances = names.map((name) => {
        const whole = name.words.join(' ');
        const order = name.isTitle ? 0 : 0.5;
        if (whole === typed || (terms && name.terms.join(' ') === terms)) return order;
        if (whole.startsWith(typed)) return 2 - typed.length / whole.length + order;
        return 2 + slipsBetween(typed, whole, slipsAllowed(typed)) + order;
      });
      const distance = Math.min(...distances);
      if (distance < Infinity) found.push({ listing, distance });
    }
    return found.sort((a, b) => a.distance - b.distance).map(({ listing }) => listing);
  }
}

/** The title comes first. An issue also goes by its number, and "Odo (the miller)" by "Odo". */
function namesOf({ title, aliases = [], kind, note }: Listing): string[] {
  const unbracketed = /^[^(]+(?= \()/.exec(title) ?? [];
  return [title, ...aliases, ...unbracketed, ...(kind === 'issue' && note ? [note] : [])];
}
