import { differenceCiede2000, type Color } from 'culori';
import { parseColour } from '../../../base/css-colour.ts';

/** Each property's value, in lower case. */
export type Style = Record<string, string | undefined>;

/** Colours nearer than this are hard to tell apart, as white is from the palest greys of a colour picker. */
const leastDifference = 10;
const leastAlpha = 0.2;
const leastPixels = 4;
const pixelsPer: Record<string, number> = { px: 1, pt: 1, em: 10, rem: 10, '%': 0.1 };

const difference = differenceCiede2000();

/** The words of a shorthand such as `background`. A function is one word, with all that is in its brackets. */
const partsOf = (value = ''): string[] => value.slice(0, 300).match(/[^\s(/]+(?:\([^)]*\))?/g) ?? [];

function colourIn(value: string | undefined): Color | undefined {
  const colours = partsOf(value).map(parseColour);
  return colours.find((colour) => colour !== undefined);
}

function isTiny(size: string): boolean {
  const [, amount, unit = ''] = /^([\d.]+)([a-z%]*)$/.exec(size) ?? [];
  return Number(amount) === 0 || Number(amount) * (pixelsPer[unit] ?? NaN) < leastPixels;
}

/** The colours of some words and of what is behind them, as typed. Either may be unknown. */
export interface Colours {
  ink?: string | undefined;
  paper?: string | undefined;
}

/** Whether a style leaves words unreadable on any background, by making them clear or tiny. */
export function isFaint(style: Style): boolean {
  const size = style['font-size'] ?? partsOf(style['font']).find((part) => /^0$|\d[a-z%]+$/.test(part));
  return isTiny(size ?? '') || (colourIn(style['color'])?.alpha ?? 1) < leastAlpha;
}

/** The colours within an element, given its style and the older attributes that may stand for one. */
export function coloursWithin(around: Colours, style: Style, attributes: Style): Colours {
  // Old pages leave out the #.
  const attribute = (name: string): string | undefined => attributes[name]?.replace(/^(?=[\da-f]{6}$)/i, '#');
  const ink = style['color'] ?? attribute('color') ?? attribute('text');
  const painting = Object.keys(style).findLast((property) => /^background(?:-color)?$/.test(property));
  const paper = (painting ? style[painting] : attribute('bgcolor')) ?? '';
  // A picture covers whatever colour is given with it.
  const hasPicture =
    attributes['background'] ||
    /url\(|gradient\(/.test(`${style['background']} ${style['background-image']}`);
  const colour = colourIn(paper);
  const isPainted = colour ? (colour.alpha ?? 1) > 0.5 : /var\(|currentcolor/.test(paper);
  return {
    ink: !ink || /^(?:inherit|unset|currentcolor)$/.test(ink) ? around.ink : ink,
    paper: hasPicture ? undefined : isPainted ? paper : around.paper,
  };
}

/** Whether words are the colour of their background, or nearly. A theme's colours are judged by their names. */
export function blendsIn({ ink = '', paper = '' }: Colours): boolean {
  if (/currentcolor|--text(?!-(?:highlight|selection))/.test(paper)) return true;
  if (ink.includes('background') || (ink.includes('var(') && ink === paper)) return true;
  const [one, other] = [colourIn(ink), colourIn(paper)];
  return Boolean(one && other && difference(one, other) < leastDifference);
}
