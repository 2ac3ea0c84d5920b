// Words as outlines from our own fonts, so that a card is the same whatever fonts the computer has.
import { existsSync, readFileSync } from 'node:fs';
import * as fontkit from 'fontkit';
import { obtain } from '../../base/lazy.ts';
import type { Font } from '../../base/themes.ts';
import { fontPath } from '../../edition/look/fonts.ts';

export interface Face {
  font: Font;
  weight: number;
  capitals?: boolean;
}

/** Some words on one line, in a size of 1 and standing on the origin. */
export interface Line {
  width: number;
  outlines: string;
}

/** A font's package has a file for each of these that it covers. */
const alphabets = ['latin', 'latin-ext', 'cyrillic', 'cyrillic-ext', 'greek', 'vietnamese'];
const opened = new Map<string, fontkit.Font | null>();

function fontFor(letter: string, { font, weight }: Face): fontkit.Font | undefined {
  for (const alphabet of alphabets) {
    const file = obtain(opened, `${font.file} ${alphabet} ${weight}`, () => {
      const path = fontPath(font).replace(/-latin-(?=[^\\/]*$)/, `-${alphabet}-`);
      const whole = existsSync(path) ? (fontkit.create(readFileSync(path)) as fontkit.Font) : null;
      return whole?.variationAxes['wght'] ? whole.getVariation({ wght: weight }) : whole;
    });
    if (file?.hasGlyphForCodePoint(letter.codePointAt(0)!)) return file;
  }
  return undefined;
}

/** The text without the symbols that the face lacks, or nothing if it lacks letters. */
function drawable(text: string, face: Face): string {
  const letters = [...(face.capitals ? text.toUpperCase() : text)];
  const lacking = new Set(letters.filter((letter) => !fontFor(letter, face)));
  if ([...lacking].some((letter) => /[\p{L}\p{N}]/u.test(letter))) return '';
  return letters
    .filter((letter) => !lacking.has(letter))
    .join('')
    .replace(/ +/g, ' ')
    .trim();
}

function layOut(text: string, face: Face): { glyph: fontkit.Glyph; x: number; scale: number; end: number }[] {
  const runs: { font: fontkit.Font; text: string }[] = [];
  for (const letter of text) {
    const font = fontFor(letter, face)!;
    if (runs.at(-1)?.font === font) runs.at(-1)!.text += letter;
    else runs.push({ font, text: letter });
  }
  let end = 0;
  return runs.flatMap(({ font, text }) => {
    const { glyphs, positions } = font.layout(text, ['lnum']);
    const scale = 1 / font.unitsPerEm;
    return glyphs.map((glyph, index) => {
      const x = end + positions[index]!.xOffset * scale;
      end += positions[index]!.xAdvance * scale;
      return { glyph, x, scale, end };
    });
  });
}

function lineOf(text: string, face: Face): Line {
  const glyphs = layOut(text, face);
  const paths = glyphs.map(
    ({ glyph, x, scale }) =>
      `<path transform="matrix(${scale} 0 0 ${-scale} ${x} 0)" d="${glyph.path.toSVG()}"/>`,
  );
  return { width: glyphs.at(-1)?.end ?? 0, outlines: paths.join('') };
}

function wrap(widths: number[], space: number, room: number): number[][] {
  const lines: number[][] = [];
  let used = Infinity;
  for (const [index, width] of widths.entries()) {
    if ((used += space + width) <= room) lines.at(-1)!.push(index);
    else {
      lines.push([index]);
      used = width;
    }
  }
  return lines;
}

export interface Room {
  width: number;
  height: number;
  /** The range of sizes to choose from, and the distance between lines as a share of the size. */
  largest: number;
  smallest: number;
  leading: number;
}

/** Sets a text as large as it fits, in lines of even length. What doesn't fit at the smallest size is cut short. */
export function fitText(text: string, face: Face, room: Room): { size: number; lines: Line[] } {
  const words = drawable([...text].slice(0, 300).join(''), face).match(/\S{1,32}/gu) ?? [];
  const widthOf = (word: string): number => layOut(word, face).at(-1)!.end;
  const [widths, space] = [words.map(widthOf), widthOf(' ')];
  const most = (size: number): number => Math.max(1, Math.floor(room.height / size / room.leading));
  const linesAt = (width: number): number[][] => wrap(widths, space, width);

  let size = Math.min(room.largest, room.width / (Math.max(...widths, 1) + widthOf('…')));
  while (size > room.smallest && linesAt(room.width / size).length > most(size)) size -= 2;
  let width = room.width / size;
  const count = linesAt(width).length;
  if (count > most(size)) width -= widthOf('…');
  else while (count > 1 && width > 1 && linesAt(width - 0.25).length === count) width -= 0.25;

  const lines = linesAt(width)
    .slice(0, most(size))
    .map((line) => line.map((index) => words[index]).join(' '));
  if (count > most(size)) lines.push(`${lines.pop()}…`);
  return { size, lines: lines.map((line) => lineOf(line, face)) };
}
