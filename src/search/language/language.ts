import { english } from './english.ts';
import type { Grammar } from './grammar.ts';
import { plain, wordsOf } from './words.ts';

export interface Language extends Grammar {
  /** What the index holds for a word as written: its stem, or nothing for a filler. */
  term(word: string): string;
  terms(text: string): string[];
}

/** Cutting words short joins most of their forms in languages that inflect at the end. */
const anyLanguage: Grammar = {
  stem: (word) => (/\d/.test(word) ? word : word.slice(0, 6).replace(/(?<=.{3})(?:e[nrs]|[aeos])$/, '')),
  isFiller: () => false,
  isVague: () => false,
  synonyms: () => [],
};

/** Longer words are hashes and web addresses, which nobody types. */
const longestWord = 40;

export function languageOf(code: string): Language {
  const grammar = /^en\b/i.test(code) ? english : anyLanguage;
  const known = new Map<string, string>();
  function term(word: string): string {
    let found = known.get(word);
    if (found === undefined) {
      const typed = plain(word).slice(0, longestWord);
      found = grammar.isFiller(typed) ? '' : grammar.stem(typed).replaceAll('.', 'p');
      known.set(word, found);
    }
    return found;
  }
  return { ...grammar, term, terms: (text) => wordsOf(text).map(term).filter(Boolean) };
}
