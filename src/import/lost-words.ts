import { diffArrays } from 'diff';
import type { Manuscript } from './manuscript.ts';
import { wordsOf } from './patterns.ts';

/** Emphasis or a link can end inside a word, so their marks are taken out of both sides. */
function plainWords(wording: string): string[] {
  const unescaped = wording
    .replace(/[\\\u00AD\u2060]/g, '')
    .replace(/!\[[^\]\n]{0,500}\]\(\.\.\/\S{0,200}?\)/g, ' $& ');
  return wordsOf(
    unescaped.replace(
      /<\/?(?:b|i|del|sub|sup|mark|secret)>|\]\((?:\w+:\/\/|\.\.\/)[^\s()]{0,2000}\)|[[\]*~]/gi,
      '',
    ),
  );
}

/**
 * The source's words that are not in the written text in their order, and that no step said it had moved or left
 * out. Where the two differ in too many places to line them up, words are only counted.
 */
export function lostWords({ sourceText, moved, leftOut, fields }: Manuscript, written: string): string[] {
  const [before, after] = [plainWords(sourceText), plainWords(written)];
  const changes = diffArrays(before, after, { maxEditLength: 1500 });
  // Markup can part or join two words, and then their letters are in what took their place.
  const missing =
    changes?.flatMap(({ removed, value }, at) => {
      const instead = changes[at + 1]?.added ? (changes[at + 1]?.value.join('') ?? '') : '';
      if (!removed || instead === value.join('')) return [];
      return value.filter((word) => /^\d+$/.test(word) || !instead.includes(word));
    }) ?? before;
  const accounted = [
    ...plainWords([...moved, ...leftOut, fields.author ?? ''].join(' ')),
    ...(changes ? [] : after),
  ];
  const spare = Map.groupBy(accounted, (word) => word);
  return missing.filter((word) => spare.get(word)?.pop() === undefined);
}
