import type { Band } from '../../formula/formula.ts';
import { fraction, toNumber, type Fraction } from '../../formula/fraction.ts';
import { plainFigures, readNumber } from '../../formula/read-number.ts';
import { printedNumber } from './cell.ts';

type Test = Band[number][0];

const number = `([-+]?(?:${printedNumber}))`;
const range = new RegExp(
  String.raw`^(\D*?)${number}[^\d-]*?(?:-|\bto\b|\bthrough\b|\band\b|\.\.+)(\D*?)${number}(\D*)$`,
);
const single = new RegExp(String.raw`^(\D*?)${number}(\D*)$`);

const wordsBefore: [RegExp, Test][] = [
  [/≤|<=|up to|at most|(no|not) (more than|over|above)/, '≤'],
  [/≥|>=|at least|\bfrom\b|(no|not) (less than|under|below)/, '≥'],
  [/<|\b(under|below|less than|fewer than|before)\b/, '<'],
  [/>|\b(over|above|more than|greater than|after|beyond)\b/, '>'],
];
const wordsAfter: [RegExp, Test][] = [
  [/^ ?-$|\b(or|and) (less|fewer|lower|under|below|down)\b/, '≤'],
  [/\+|\b(or|and) (more|higher|greater|over|above|up|later)\b|\bonward/, '≥'],
];

/** Reads `4–6`, `7`, `4 or 5`, `3 or less`, `9+`, `below 0` or `96–00`. */
export function readBand(cell: string): Band | undefined {
  const text = pairAsRange(plainFigures(cell).toLowerCase());
  const testFor = (words: string, list: [RegExp, Test][]): Test | undefined =>
    list.find(([pattern]) => pattern.test(words))?.[1];
  const read = (figures = ''): Fraction | undefined => readNumber(figures === '00' ? '100' : figures);

  const [, before = '', figures, after = ''] = single.exec(text) ?? [];
  const only = read(figures)?.toString();
  if (only) {
    const test = testFor(before, wordsBefore) ?? testFor(after, wordsAfter);
    return test
      ? [[test, only]]
      : [
          ['≥', only],
          ['≤', only],
        ];
  }
  const [, opening = '', from = '', closing = '', to] = range.exec(text) ?? [];
  const [first, second] = [readNumber(from), read(to)];
  if (!first || !second) return undefined;
  const [low, high] = first.compare(second) > 0 ? [second, first] : [first, second];
  return [
    [testFor(opening, wordsBefore) === '>' ? '>' : '≥', low.toString()],
    [testFor(closing, wordsBefore) === '<' ? '<' : '≤', high.toString()],
  ];
}

/** Rewrites consecutive numbers, `4 or 5`, `4, 5` or `4/5`, as `4-5`. `1/2`, `2/3` and `3/4` stay fractions. */
function pairAsRange(text: string): string {
  const [, first, joint, second] = /^(\d+)( or |, |\/)(\d+)$/.exec(text) ?? [];
  const isPair = Number(second) === Number(first) + 1 && (joint !== '/' || Number(first) > 3);
  return isPair ? `${first}-${second}` : text;
}

/** The places of two bands that share a number, if any do. */
export function findOverlap(bands: Band[]): [number, number] | undefined {
  const ends = bands.map((band, place) => {
    const end = (tests: string, endless: number): [number, boolean] => {
      const [test, at] = band.find(([each]) => tests.includes(each)) ?? [];
      return [at ? toNumber(fraction(at)) : endless, test === '<' || test === '>'];
    };
    const [[low, openLow], [high, openHigh]] = [end('>≥', -Number.MAX_VALUE), end('<≤', Number.MAX_VALUE)];
    return { place, low, openLow, high, openHigh };
  });
  ends.sort((a, b) => a.low - b.low || Number(a.openLow) - Number(b.openLow));
  for (const [index, next] of ends.entries()) {
    const last = ends[index - 1];
    if (last && (next.low < last.high || (next.low === last.high && !next.openLow && !last.openHigh))) {
      return [last.place, next.place];
    }
  }
  return undefined;
}
