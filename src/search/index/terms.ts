import { marks, textOf } from '../guide.ts';
import type { Language } from '../language/language.ts';
import { plain, wordsOf } from '../language/words.ts';
import type { Findable } from './findables.ts';

export interface TermWriter {
  /** What Pagefind indexes for a page, in the order of its text. */
  termsOf(page: Findable): string[];
  /** The plain words of all those pages, commonest first. */
  vocabulary(): string[];
}

export function termWriter(language: Language): TermWriter {
  const seen = new Map<string, { prose: string; heading: string; count: number } | null>();

  function write(terms: string[], text: string, field: keyof typeof marks): void {
    for (const word of wordsOf(text)) {
      let known = seen.get(word);
      if (known === undefined) {
        const term = language.term(word);
        known = term ? { prose: term + marks.prose, heading: term + marks.heading, count: 0 } : null;
        seen.set(word, known);
      }
      if (!known) continue;
      known.count++;
      terms.push(known[field]);
    }
  }

  function termsOf({ listing, keywords, text }: Findable): string[] {
    const terms: string[] = [];
    write(terms, [listing.title, ...(listing.aliases ?? [])].join(' '), 'heading');
    write(terms, [listing.note, listing.category, ...keywords].join(' '), 'prose');
    for (const passage of text.passages) {
      const whole = textOf(passage);
      const lead =
        passage.kind === 'heading' ? whole.length : passage.kind === 'prose' ? (passage.lead ?? 0) : 0;
      if (lead) write(terms, whole.slice(0, lead), 'heading');
      write(terms, whole.slice(lead), 'prose');
    }
    return terms;
  }

  function vocabulary(): string[] {
    const counts = new Map<string, number>();
    for (const [word, known] of seen) {
      const typed = plain(word);
      if (known && /^\D{3,24}$/.test(typed)) counts.set(typed, (counts.get(typed) ?? 0) + known.count);
    }
    // Within a band of frequency the words are in alphabetical order, which compresses far better.
    const band = (word: string): number => Math.clz32(counts.get(word) ?? 0) >> 1;
    return [...counts.keys()].sort().sort((a, b) => band(a) - band(b));
  }

  return { termsOf, vocabulary };
}
