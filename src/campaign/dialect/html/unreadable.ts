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

/**
 * Whether a style leaves words unreadable: clear, tiny, or the colour of their background. `usual` has the colours
 * to suppose where the style gives none.
 */
export function isUnreadable(style: Style, usual: { ink?: string; paper?: string } = {}): boolean {
  const [typedInk, typedPaper] = [style['color'], style['background-color'] ?? style['background']];
  const isNamedAlike = /currentcolor|--text(?!-(?:highlight|selection))/.test(typedPaper ?? '');
  if (
    isNamedAlike ||
    typedInk?.includes('background') ||
    (typedInk?.includes('var(') && typedInk === typedPaper)
  )
    return true;
  const size = style['font-size'] ?? partsOf(style['font']).find((part) => /^0$|\d[a-z%]+$/.test(part));
  const ink = colourIn(typedInk ?? usual.ink);
  if (isTiny(size ?? '') || (ink?.alpha ?? 1) < leastAlpha) return true;
  // A picture covers whatever colour is given with it.
  const own = /url\(|gradient\(/.test(typedPaper ?? '') ? undefined : colourIn(typedPaper);
  const paper = own && (own.alpha ?? 1) > 0.5 ? own : colourIn(usual.paper);
  return Boolean(ink && paper && difference(ink, paper) < leastDifference);
}
