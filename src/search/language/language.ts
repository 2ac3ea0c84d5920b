import type { Grammar } from './grammar.ts';
import { grammarOf } from './grammars.ts';
import { plain, wordsOf } from './words.ts';

export interface Language extends Grammar {
  plain(word: string): string;
  /** What the index holds for a word as written: its stem, or nothing for a filler. */
  term(word: string): string;
  terms(text: string): string[];
}

/** Longer words are hashes and web addresses, which nobody types. */
const longestWord = 40;

export function languageOf(code: string): Language {
  const grammar = { plain, ...grammarOf(code) };
  const known = new Map<string, string>();
  function term(word: string): string {
    let found = known.get(word);
    if (found === undefined) {
      const typed = grammar.plain(word).slice(0, longestWord);
      found = grammar.isFiller(typed) ? '' : grammar.stem(typed).replaceAll('.', 'p');
      known.set(word, found);
    }
    return found;
  }
  return { ...grammar, term, terms: (text) => wordsOf(text).map(term).filter(Boolean) };
}
