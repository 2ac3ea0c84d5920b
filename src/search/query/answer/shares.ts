import type { FoundKeyword } from '../lookup.ts';

/** A share of at least this is the word itself, and not a synonym or a guess. */
export const sureShare = 0.7;

/** Two terms that agree in this many letters, or in all of the shorter, are of one family. */
const family = { shortest: 4, letters: 6, share: 0.6 };

/** How well these terms stand for a keyword, from 0 to 1. */
export function shareIn(terms: string[], { variants, value }: FoundKeyword): number {
  let best = 0;
  for (const variant of variants)
    if (variant.value > best && variant.terms.every((term) => terms.includes(term))) best = variant.value;
  const own = variants[0]?.terms[0] ?? '';
  return Math.max(best && best / value, terms.some((term) => areRelated(term, own)) ? family.share : 0);
}

function areRelated(a: string, b: string): boolean {
  const length = Math.min(a.length, b.length, family.letters);
  return length >= family.shortest && a[0] === b[0] && a.startsWith(b.slice(0, length));
}

/** How much of a label is made of keywords, from 0 to 1. */
export function purity(label: string[], keywords: FoundKeyword[]): number {
  const asked = label.filter((term) => keywords.some((keyword) => hasTerm(keyword, term)));
  return asked.length && (asked.length / label.length) ** 2;
}

/** Whether a keyword stands beside one of its neighbours in the query, as it does there. */
export function isInOrder(terms: string[], keywords: FoundKeyword[], at: number): boolean {
  return terms.some(
    (term, place) =>
      hasTerm(keywords[at], term) &&
      (hasTerm(keywords[at - 1], terms[place - 1]) || hasTerm(keywords[at + 1], terms[place + 1])),
  );
}

function hasTerm(keyword?: FoundKeyword, term = ''): boolean {
  return Boolean(keyword?.variants.some(({ terms }) => terms.includes(term)));
}
