import type { Expectation } from './question-forms.ts';

/** What search knows about a language. Each function takes a plain word. */
export interface Grammar {
  /** What the forms of one word have in common. */
  stem(word: string): string;
  /** Whether it is so common that the index leaves it out. */
  isFiller(word: string): boolean;
  /** Whether it more often shapes a question than names its subject. */
  isVague(word: string): boolean;
  /** Whether it denies what follows, as "not" and "without" do. */
  isNegation(word: string): boolean;
  /** Other everyday words for the same thing. `before` is the word before it in the query. */
  synonyms(word: string, before?: string): string[];
  /** Whether a sentence, as written, gives an example. */
  isExample(sentence: string): boolean;
  /** What the answer to a query of these words is likely to hold. */
  expectations(words: string[]): Expectation[];
  /** In place of `plain`, for a word as written. It drops an elided article, as in l'épée. */
  plain?(word: string): string;
  /** For a language that joins its words. `vocabulary` is the site's. */
  compounds?: {
    relatives(word: string, vocabulary: Set<string>): string[];
    split(word: string, isKnown: (word: string) => boolean): string[];
  };
}
