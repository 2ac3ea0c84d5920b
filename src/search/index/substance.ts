import { textOf, type Passage } from '../page-text.ts';

/** The characters in a note of a paragraph or two. */
const slight = 500;
const most = 6;

/**
 * How much each page has to say of its own: 0 for a note, and one more for each doubling. A passage that several
 * pages repeat belongs to the shortest of them, so a page that only collects others has nothing.
 */
export function substanceOf(pages: Passage[][]): number[] {
  const texts = pages.map((passages) => new Set(passages.map(textOf)));
  const sizes = texts.map((page) => lengthOf([...page]));
  const shortest = new Map<string, number>();
  for (const [index, page] of texts.entries())
    for (const text of page) shortest.set(text, Math.min(sizes[index]!, shortest.get(text) ?? Infinity));
  // Two copies of one page seldom agree to the letter, and both are as good.
  return texts.map((page, index) => {
    const own = lengthOf([...page].filter((text) => sizes[index]! <= 1.1 * shortest.get(text)!));
    return Math.min(most, Math.round(Math.log2(Math.max(1, own / slight))));
  });
}

function lengthOf(texts: string[]): number {
  return texts.reduce((sum, { length }) => sum + length, 0);
}
