import type { Grammar } from './grammar.ts';
import { anyOf, expecting, type QuestionForms } from './question-forms.ts';

/** A language's words, all plain. Spaces part the words of a list, and commas its groups. */
export interface WordLists {
  fillers: string;
  vague: string;
  /** These are vague too, and are all one term, so that "if I don't eat" finds "without eating". */
  negations: string;
  /** A word, then the forms of it that no stemmer finds. */
  irregular: string;
  /**
   * Words that any thesaurus joins, and adjectives with their nouns. Words that only share a subject don't belong
   * here, and a game's own words belong in its campaign's glossary and aliases.
   */
  synonyms: string;
  /** A pair of words that means more than its parts, then the words that an answer would use. */
  phrases: string;
  /** How a sentence that gives an example starts, as written. It is a regular expression. */
  forExample: string;
  forms: QuestionForms;
}

const wordsIn = (list: string): string[] => list.trim().split(/\s+/);
const groupsIn = (list: string): string[][] => list.split(',').map(wordsIn);

/** A grammar from its lists, and a stemmer for its regular words. */
export function grammarFrom(lists: WordLists, stemmer: (word: string) => string): Grammar {
  const negations = wordsIn(lists.negations);
  const [fillers, vague] = [
    new Set(wordsIn(lists.fillers)),
    new Set([...wordsIn(lists.vague), ...negations]),
  ];
  const baseForms = new Map(
    [...groupsIn(lists.irregular), negations].flatMap(([base = '', ...forms]) =>
      forms.map((form) => [form, base] as const),
    ),
  );
  const phrases = new Map(groupsIn(lists.phrases).map(([a, b, ...answers]) => [`${a} ${b}`, answers]));
  const example = anyOf(`^(?:${lists.forExample})`);

  function stem(word: string): string {
    const base = baseForms.get(word) ?? word;
    return /\d/.test(base) || base.length < 3 ? base : stemmer(base);
  }

  let synonymsByStem: Map<string, string[]> | undefined;
  function synonyms(word: string, before = ''): string[] {
    if (!synonymsByStem) {
      synonymsByStem = new Map();
      for (const group of groupsIn(lists.synonyms))
        for (const key of group.map(stem))
          synonymsByStem.set(key, [...(synonymsByStem.get(key) ?? []), ...group]);
    }
    return phrases.get(`${baseForms.get(before) ?? before} ${word}`) ?? synonymsByStem.get(stem(word)) ?? [];
  }
  return {
    stem,
    isFiller: (word) => fillers.has(word),
    isVague: (word) => vague.has(word),
    isNegation: (word) => negations.includes(word),
    synonyms,
    isExample: (sentence) => example.test(sentence),
    expectations: expecting(lists.forms),
  };
}
