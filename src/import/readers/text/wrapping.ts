import { endsSentence, isCapitals, startsItem, wordsOf } from '../../patterns.ts';
import type { Line } from './lines.ts';

/** How a text was typed. */
export interface Wrapping {
  /** The length at which lines were broken, or nothing if each paragraph is one line. */
  width?: number;
  /** Whether blank lines part its paragraphs. */
  spaced: boolean;
  /** Every word in it. */
  words: Set<string>;
}

export function wrappingOf(lines: Line[]): Wrapping {
  const broken = lines
    .filter(
      ({ text }, at) => text.length >= 35 && /[\p{L},-]$/u.test(text.slice(-2)) && startsSmall(lines[at + 1]),
    )
    .map(({ raw }) => raw.length)
    .sort((a, b) => a - b);
  const unbroken = lines.filter(({ text }) => text.length > 160).length;
  const gaps = lines.filter(({ text }, at) => !text && lines[at + 1]?.text).length;
  return {
    width: broken.length > unbroken ? broken[Math.floor(broken.length * 0.9)] : undefined,
    spaced: gaps > lines.length / 30,
    words: new Set(lines.flatMap(({ text }) => wordsOf(text))),
  };
}

/** Whether `next` is more of the paragraph that began at `first` and has reached `last`. */
export function continues(first: Line, last: Line, next: Line, { width, spaced }: Wrapping): boolean {
  if (width === undefined || !next.text || last.raw.length > width + 20) return false;
  if (/\S {5}/.test(last.text) || /\S {5}/.test(next.text)) return false;
  // An address on a line of its own says nothing of the width, and is seldom part of a sentence.
  if (/^--\S/.test(next.text) || (last === first && /^\w+:\/\/\S+$/.test(last.text) && !startsSmall(next)))
    return false;
  const needed = last.raw.length + 1 + (next.text.split(' ', 1)[0]?.length ?? 0);
  const isMidSentence = !endsSentence(last.text) && !last.text.endsWith(':');
  if (startsItem(next.text)) return isMidSentence && needed > width && !startsItem(first.text);
  if (startsSmall(next) && isMidSentence && !/@|:\/\//.test(next.text.split(' ', 1)[0] ?? '')) {
    return needed > width * 0.5 || /\p{L}-$/u.test(last.text.slice(-3));
  }
  if (last.raw.length < width * 0.65 || (!isMidSentence && /^-- |^\p{Lu}{4}[^\p{Ll}]*$/u.test(next.text)))
    return false;
  if (isCapitals(last.text) && !isCapitals(next.text) && last.text.length < width * 0.8) return false;
  const startsIndented =
    next.indent > last.indent && (last !== first || !isMidSentence) && !startsItem(first.text);
  const startsField = /^\p{Lu}[\p{L} -]{1,20}: /u.test(next.text) && /^[\p{L} -]{2,21}: /u.test(first.text);
  if (startsIndented || startsField) return false;
  return needed > width * (isMidSentence ? 0.8 : spaced ? 0.9 : 1);
}

/** Wrapped lines as one. A hyphen at a line's end is dropped only if the text has that word whole elsewhere. */
export function rejoin(lines: Line[], { words }: Wrapping): string {
  return lines
    .map(({ text }, at) => {
      const next = lines[at + 1]?.text;
      if (next === undefined) return text;
      if (!/\p{L}-$/u.test(text.slice(-3))) return `${text} `;
      return words.has(`${wordsOf(text).at(-1)}${wordsOf(next)[0]}`) ? text.slice(0, -1) : text;
    })
    .join('')
    .replace(/ {2,}/g, ' ');
}

function startsSmall(line: Line | undefined): boolean {
  return /^\p{Ll}/u.test(line?.text ?? '');
}
