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
  /** In place of `plain`, for a word as written. It drops an elided article, as in l'épée. */
  plain?(word: string): string;
  /** For a language that joins its words. `vocabulary` is the site's. */
  compounds?: {
    relatives(word: string, vocabulary: Set<string>): string[];
    split(word: string, isKnown: (word: string) => boolean): string[];
  };
}
