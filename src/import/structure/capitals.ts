import type { Manuscript } from '../manuscript.ts';
import { text } from '../nodes.ts';
import { isCapitals, minorWord } from '../patterns.ts';
import { lineOf, rewrite } from '../tree.ts';

const word = /\p{L}(?:[\p{L}'’]|&(?=\p{L}))*/gu;

/**
 * Sets headings that were all in capitals as titles, since the capitals only marked them as headings. A word
 * is spelt as the text spells it elsewhere, so abbreviations and names such as McGregor stay right.
 */
export function titleCaseHeadings({ tree }: Manuscript): void {
  const spellings = new Map<string, string>();
  for (const block of tree.children) {
    const line =
      block.type === 'paragraph' ? lineOf(block).replace(/^[^\p{Ll}]*:|(?<!\S)[^\s@/]*[@/]\S*/gu, '') : '';
    for (const found of isCapitals(line) ? [] : (line.match(word) ?? [])) {
      const key = found.toUpperCase();
      if (found !== key || !spellings.has(key)) spellings.set(key, found);
    }
  }
  const spell = (found: string, at: number): string => {
    const known =
      spellings.get(found) ??
      (/&|^(?:[IVX]+|[^AEIOUY\P{ASCII}]+)$/u.test(found) ? found : found.toLowerCase());
    return at > 0 && minorWord.test(found)
      ? found.toLowerCase()
      : known.replace(/^./u, (first) => first.toUpperCase());
  };
  for (const block of tree.children) {
    if (block.type !== 'heading') continue;
    const isAll = isCapitals(lineOf(block));
    rewrite(block, (node) => {
      if (node.type !== 'text') return undefined;
      // In a heading that isn't all capitals, only capitals at its start are changed, unless short enough to be an abbreviation.
      const [lead = ''] = /^(?:\p{Lu}[\p{Lu}'’&]*(?!\p{L}) ?)+/u.exec(node.value.slice(0, 200)) ?? [];
      const end = isAll ? Infinity : /\p{L}{5}/u.test(lead) ? lead.length : 0;
      const start = node.value.search(word);
      return text(node.value.replace(word, (found, at) => (at < end ? spell(found, at - start) : found)));
    });
  }
}
