import type { Language } from '../language/language.ts';
import { memoize, obtain } from '../../base/lazy.ts';
import { worths, type Keyword, type Variant } from './keywords.ts';

const mostRelatives = 10;

/** The site's words, by their first three letters. */
const byStart = memoize((vocabulary: Set<string>) => {
  const groups = new Map<string, string[]>();
  for (const word of vocabulary) obtain(groups, word.slice(0, 3), () => []).push(word);
  return groups;
});

/**
 * Keywords for a language that joins its words. Each also stands for the site's compounds of it, and a compound that
 * the site lacks is looked for by its parts.
 */
export async function withCompounds(
  keywords: Keyword[],
  language: Language,
  words: () => Promise<Set<string>>,
): Promise<Keyword[]> {
  const { compounds } = language;
  if (!compounds || keywords.length === 0) return keywords;
  const vocabulary = await words();
  const isKnown = (word: string): boolean =>
    (byStart(vocabulary).get(word.slice(0, 3)) ?? []).some(
      (known) => language.term(known) === language.term(word),
    );
  const variantsOf = (word: string): Variant[] => {
    const terms = new Set(compounds.relatives(word, vocabulary).map(language.term));
    terms.delete(language.term(word));
    return [...terms]
      .filter(Boolean)
      .slice(0, mostRelatives)
      .map((term) => ({ terms: [term], worth: worths.synonym }));
  };

  return keywords.flatMap((keyword) => {
    const { word, weight } = keyword;
    if (language.isVague(word) || /\d/.test(word)) return keyword;
    const variants = [...keyword.variants, ...variantsOf(word)];
    const [first, second] = (isKnown(word) ? [] : compounds.split(word, isKnown)).map((part) => ({
      word: part,
      weight,
      variants: [{ terms: language.terms(part), worth: worths.clipped }, ...variantsOf(part)],
    }));
    return [{ ...keyword, variants: [...variants, ...(first?.variants ?? [])] }, ...(second ? [second] : [])];
  });
}
