import type { Language } from '../language/language.ts';

/** How often some pages use each word that is no filler, as it is written, and each label. */
export interface Uses {
  words: Map<string, number>;
  labels: Map<string, number>;
}

export function addUses(some: Uses, others: Uses): Uses {
  const add = (key: keyof Uses): Map<string, number> => {
    const sums = new Map(some[key]);
    for (const [text, count] of others[key]) sums.set(text, (sums.get(text) ?? 0) + count);
    return sums;
  };
  return { words: add('words'), labels: add('labels') };
}

/** The plain words, commonest first. */
export function vocabularyOf({ words }: Uses, language: Language): string[] {
  const counts = new Map<string, number>();
  for (const [word, count] of words) {
    const typed = language.plain(word);
    if (/^\D{3,24}$/.test(typed)) counts.set(typed, (counts.get(typed) ?? 0) + count);
  }
  // Within a band of frequency the words are in alphabetical order, which compresses far better.
  const bands = Map.groupBy(counts.keys(), (word) => Math.clz32(counts.get(word)!) >> 1);
  return [...bands].sort(([a], [b]) => a - b).flatMap(([, band]) => band.sort());
}
