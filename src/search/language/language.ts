import { english } from './english.ts';
import { plain, wordsOf } from './words.ts';

/** What search knows about a language. Each function takes a plain word. */
export interface Grammar {
  /** What the forms of one word have in common. */
  stem(word: string): string;
  /** Whether it is so common that the index leaves it out. */
  isFiller(word: string): boolean;
  /** Whether it more often shapes a question than names its subject. */
  isVague(word: string): boolean;
  /** Other everyday words for the same thing. `before` is the word before it in the query. */
  synonyms(word: string, before?: string): string[];
}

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
