import stringWidth from 'string-width';
import { obtain } from '../../base/lazy.ts';

/** Anything but Latin, Greek and Cyrillic letters and the usual punctuation, which are one column each. */
const needsMeasuring = /[^ -~\u00a0-\u00ac\u00ae-\u02ff\u0370-\u0482\u2010-\u2027\u2212]/;
const graphemes = new Intl.Segmenter('en');
const measured = new Map<string, number>();

function columnsOfWord(word: string): number {
  if (!needsMeasuring.test(word)) return word.length;
  return obtain(measured, word, () => stringWidth(word));
}

/** How many columns it takes in a fixed-width font. */
export function columns(text: string): number {
  if (!needsMeasuring.test(text)) return text.length;
  return text.split(' ').reduce((sum, word) => sum + 1 + columnsOfWord(word), -1);
}

function* lettersOf(text: string): Generator<string> {
  if (!needsMeasuring.test(text)) return yield* text;
  // The segmenter is quadratic in the length of its text, so it gets a piece at a time.
  for (const [piece] of text.matchAll(/[^]{1,200}\p{M}*/gu)) {
    for (const { segment } of graphemes.segment(piece)) yield segment;
  }
}

/** Cuts between letters wherever a line is full. The first line begins with `start`. */
export function cut(text: string, width: number, start = ''): string[] {
  const lines: string[] = [];
  let [line, used] = [start, columns(start)];
  for (const letter of lettersOf(text)) {
    const needed = columnsOfWord(letter);
    if (used > 0 && used + needed > width) {
      lines.push(line.trimEnd());
      [line, used] = ['', 0];
    }
    line += letter;
    used += needed;
  }
  return [...lines, line];
}

/** Scripts that put no space between words. */
const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

function wrapLine(text: string, width: number, lines: string[]): void {
  const isPlain = !needsMeasuring.test(text);
  if (isPlain && text.length <= width && !/^ | $| {2}/.test(text)) return void lines.push(text);
  let [line, used] = ['', 0];
  for (const word of text.split(' ')) {
    if (word === '') continue;
    const needed = isPlain ? word.length : columnsOfWord(word);
    if (used > 0 && used + 1 + needed <= width) {
      line += ` ${word}`;
      used += 1 + needed;
    } else if (needed <= width) {
      if (line) lines.push(line);
      line = word;
      used = needed;
    } else {
      const runsOn = line !== '' && unspaced.test(word);
      if (line && !runsOn) lines.push(line);
      for (const piece of cut(word, width, runsOn ? `${line} ` : '')) lines.push(piece);
      line = lines.pop() ?? '';
      used = columns(line);
    }
  }
  lines.push(line);
}

/** Lines of at most `width` columns. `\n` breaks a line, and a word is cut only if no line could hold it. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const line of text.split('\n')) wrapLine(line, width, lines);
  return lines;
}

export type Alignment = 'left' | 'center' | 'right';

export function pad(text: string, width: number, align: Alignment = 'left'): string {
  const room = Math.max(0, width - columns(text));
  const before = { left: 0, center: Math.floor(room / 2), right: room }[align];
  return ' '.repeat(before) + text + ' '.repeat(room - before);
}

export function widest(lines: string[]): number {
  return lines.reduce((most, line) => Math.max(most, columns(line)), 0);
}

/**
 * A hanging indent: `marker` before the first line and `margin` before the rest. Where that would leave under 20
 * columns, the marker gets a line of its own instead.
 */
export function hang(
  marker: string,
  width: number,
  linesAt: (width: number) => string[],
  margin = ' '.repeat(marker.length),
): string[] {
  if (width - marker.length < 20) return [marker.trim(), ...linesAt(width)];
  const lines = linesAt(width - marker.length);
  return (lines.length > 0 ? lines : ['']).map((line, index) => ((index ? margin : marker) + line).trimEnd());
}

/** Blocks of lines, with an empty line between each two. */
export function spaced(blocks: string[][]): string[] {
  const lines: string[] = [];
  for (const block of blocks) {
    if (block.length > 0 && lines.length > 0) lines.push('');
    for (const line of block) lines.push(line);
  }
  return lines;
}
