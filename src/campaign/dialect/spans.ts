import { Rewrite } from './rewrite.ts';
import type { Tag, Tokens } from './tokens.ts';

type Mark = Pick<Tag, 'name' | 'raw' | 'closing'> & { start: number };

/** Text that may hold links, and so brackets two deep. */
export const bracketed = String.raw`(?:[^[\]\n]|\[(?:[^[\]\n]|\[[^[\]\n]{0,300}\]){0,300}\]){0,2000}`;

/** `a==b` compares, and a web address may end in `==`. */
const highlight =
  /==(?<![\p{LC}\d=\\]==)(?=[^\s=])(?:[^=\n]|=(?!=)|\n(?![\s>]*\n)){1,2000}(?<![\s\\])==(?!=)/gu;
/** `2^[Rank]` is a power. */
const footnote = new RegExp(String.raw`\^(?<![\\[]\^)(?!(?<=\d\^)\[\S{1,40}\])\[${bracketed}\](?!\()`, 'g');

/** Makes the marks at each end of Obsidian's `==highlights==` and `^[inline footnotes]` into tags. */
export function maskSpans(text: string, tokens: Tokens, sourceOffset: (offset: number) => number): Rewrite {
  const rewrite = new Rewrite(text);
  const marksOf = (pattern: RegExp, name: string, opening: string, closing: string): Mark[] =>
    [...(text.includes(opening) ? text.matchAll(pattern) : [])].flatMap(({ 0: whole, index }) => [
      { name, raw: opening, closing: false, start: index },
      { name, raw: closing, closing: true, start: index + whole.length - closing.length },
    ]);
  const marks = [...marksOf(highlight, 'mark', '==', '=='), ...marksOf(footnote, 'Footnote', '^[', ']')];
  for (const { start, ...mark } of marks.sort((a, b) => a.start - b.start)) {
    const tag = { ...mark, block: false, empty: false, attributes: {}, at: sourceOffset(start) };
    rewrite.replace(start, start + mark.raw.length, tokens.inline({ kind: 'tag', raw: mark.raw, tag }));
  }
  return rewrite;
}
