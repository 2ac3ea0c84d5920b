import { diffArrays } from 'diff';
import type { Manuscript } from '../manuscript.ts';
import { wordsOf } from '../shapes.ts';

/** Emphasis can fall inside a word, so its marks are taken out of both sides. */
function plainWords(wording: string): string[] {
  return wordsOf(wording.replace(/\\?<\/?(?:b|i|del|sub|sup|mark|secret)>|[*~\\\u00AD\u2060]/gi, ''));
}

/**
 * The source's words that are not in the written text in their order, and that no step said it had moved or left
 * out. Where the two differ in too many places to line them up, words are only counted.
 */
export function lostWords({ wording, moved, furniture, fields }: Manuscript, written: string): string[] {
  const [before, after] = [plainWords(wording), plainWords(written)];
  const changes = diffArrays(before, after, { maxEditLength: 1500 });
  const missing = changes?.flatMap(({ removed, value }) => (removed ? value : [])) ?? before;
  const accounted = [
    ...plainWords([...moved, ...furniture, fields.author ?? ''].join(' ')),
    ...(changes ? [] : after),
  ];
  const spare = Map.groupBy(accounted, (word) => word);
  return missing.filter((word) => spare.get(word)?.pop() === undefined);
}
