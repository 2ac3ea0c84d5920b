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
  if (a[0] !== b[0]) return false;
  // An ending takes the place of a last vowel, as in "store" and "storage".
  const root = (a.length < b.length ? a : b).replace(/(?<=.{4})[aeiouy]$/, '').slice(0, family.letters);
  return root.length >= family.shortest && a.startsWith(root) && b.startsWith(root);
}

/** How much of a label is made of keywords, from 0 to 1. */
export function purity(label: string[], keywords: FoundKeyword[]): number {
  const asked = label.filter((term) => keywords.some((keyword) => hasTerm(keyword, term)));
  return asked.length && (asked.length / label.length) ** 2;
}

function hasTerm(keyword?: FoundKeyword, term = ''): boolean {
  return Boolean(keyword?.variants.some(({ terms }) => terms.includes(term)));
}
