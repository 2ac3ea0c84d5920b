import { diff3Merge } from 'node-diff3';

/** Lines that both sides changed, each in its own way. */
export interface Clash {
  mine: string;
  theirs: string;
}

const lines = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
/** Chinese and Japanese have no spaces, so they go by the character. */
const words = (text: string): string[] =>
  text.match(
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\s|[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+/gu,
  ) ?? [];

/**
 * Joins two sets of changes to one text. A paragraph is often one line, so lines that both changed are tried again
 * word by word. The parts are in order, and all are strings unless something clashes.
 */
export function merge(base: string, mine: string, theirs: string): (string | Clash)[] {
  if (base === theirs || mine === theirs) return [mine];
  if (base === mine) return [theirs];
  return diff3Merge(lines(mine), lines(base), lines(theirs)).map(({ ok, conflict }) => {
    if (ok) return ok.join('');
    const [a, o, b] = [conflict.a.join(''), conflict.o.join(''), conflict.b.join('')];
    const finer = diff3Merge(words(a), words(o), words(b));
    return finer.every(({ ok }) => ok) ? finer.flatMap(({ ok }) => ok).join('') : { mine: a, theirs: b };
  });
}
