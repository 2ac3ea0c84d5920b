import { labelOf, longestLabel, marks, textOf } from '../guide.ts';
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

  function write(terms: string[], text: string, field: 'prose' | 'heading'): void {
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
    const labels = new Map<string, number>();
    function label(name: string, strength: number): void {
      const stems = language.terms(name.replace(/\(.*?\)/g, ''));
      if (stems.length === 0 || stems.length > longestLabel || stems.every((stem) => /^\d/.test(stem))) return;
      const key = labelOf([...new Set(stems)]) + marks.label;
      labels.set(key, Math.max(strength, labels.get(key) ?? 0));
      const initials = stems.map((stem) => stem[0]).join('');
      if (stems.length > 1 && (strength > 1 || stems.length < 3)) labels.set(initials + marks.initials, 1);
    }

    for (const name of [listing.title, ...(listing.aliases ?? [])]) {
      write(terms, name, 'heading');
      label(name, 2);
    }
    write(terms, [listing.note, listing.category, ...keywords].join(' '), 'prose');
    for (const passage of text.passages) {
      if (process.env.CELL && passage.kind==='row' && (passage.cells[0]??'').length<50) { write(terms, passage.cells[0]??'', 'heading'); write(terms, passage.cells.slice(1).join(' '),'prose'); } else
write(terms, textOf(passage), passage.kind === 'heading' ? 'heading' : 'prose');
      if (passage.kind === 'heading') label(passage.text, 2);
      else if (passage.kind === 'row') label(passage.cells[0] ?? '', 1);
      else if (passage.kind === 'prose' && passage.lead) label(passage.text.slice(0, passage.lead), 1);
    }
    for (const [key, strength] of labels) terms.push(...Array<string>(strength).fill(key));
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
