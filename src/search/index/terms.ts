import { namesOf } from '../listing.ts';
import type { Language } from '../language/language.ts';
import { wordsOf } from '../language/words.ts';
import { labelIn, textOf } from '../page-text.ts';
import { labelOf, longestLabel, suffixes } from '../term-format.ts';
import type { SearchablePage } from './pages.ts';
import type { Uses } from './vocabulary.ts';

export interface TermWriter {
  /** What Pagefind indexes for a page, in the order of its text. */
  termsOf(page: SearchablePage): string[];
  /** What all of those pages use. */
  uses(): Uses;
}

export function termWriter(language: Language): TermWriter {
  const seen = new Map<string, { prose: string; heading: string; count: number } | null>();
  const labelCounts = new Map<string, number>();

  function write(terms: string[], text: string, field: 'prose' | 'heading'): void {
    for (const word of wordsOf(text)) {
      let known = seen.get(word);
      if (known === undefined) {
        const term = language.term(word);
        known = term ? { prose: term + suffixes.prose, heading: term + suffixes.heading, count: 0 } : null;
        seen.set(word, known);
      }
      if (!known) continue;
      known.count++;
      terms.push(known[field]);
    }
  }

  /** The index holds a label as many times as its `strength`: twice for a name or a heading, else once. */
  function addLabel(labels: Map<string, number>, text: string, strength: number): void {
    const words = wordsOf(text.replace(/\([^()]*\)/g, ''));
    const terms = words.map(language.term).filter(Boolean);
    if (terms.length > longestLabel || terms.every((term) => /^\d/.test(term))) return;
    const written = words.join(' ').toLowerCase();
    labelCounts.set(written, (labelCounts.get(written) ?? 0) + 1);
    const label = labelOf(terms) + suffixes.label;
    labels.set(label, Math.max(strength, labels.get(label) ?? 0));
    if (terms.length === 2 || (terms.length > 2 && strength > 1))
      labels.set(terms.map(([initial]) => initial).join('') + suffixes.initials, 1);
  }

  function termsOf({ listing, keywords, text }: SearchablePage): string[] {
    const terms: string[] = [];
    const labels = new Map<string, number>();
    for (const name of namesOf(listing)) {
      write(terms, name, 'heading');
      addLabel(labels, name, 2);
    }
    write(
      terms,
      [listing.kind === 'issue' ? '' : listing.note, listing.category, ...keywords].join(' '),
      'prose',
    );
    for (const passage of text.passages) {
      const label = labelIn(passage);
      const head = passage.kind === 'prose' ? '' : label;
      if (head) write(terms, head, 'heading');
      write(terms, textOf(passage).slice(head.length), 'prose');
      if (label) addLabel(labels, label, passage.kind === 'heading' ? 2 : 1);
    }
    for (const [label, strength] of labels) terms.push(...Array<string>(strength).fill(label));
    return terms;
  }

  function uses(): Uses {
    const words = new Map<string, number>();
    for (const [word, known] of seen) if (known) words.set(word, known.count);
    return { words, labels: labelCounts };
  }

  return { termsOf, uses };
}
