import { clampChroma, colorsNamed, formatHex, interpolate, oklch, wcagContrast } from 'culori';
import { parseColour } from '../../base/css-colour.ts';
import { isDark, type Palette, type Palettes } from '../../base/palette.ts';
import type { Theme } from '../../base/themes.ts';

/** The colours that `theme.css` gives. `night` has only those that were given for the night as such. */
export type OwnColours = Record<'day' | 'night', Partial<Palette>>;

export const colourNames = Object.keys(colorsNamed);

/** A little over what WCAG asks of text, since browsers round mixed colours. */
const leastContrast = 4.6;

/** A CSS colour as `#rrggbb`. */
export function readColour(css: string): string | undefined {
  const colour = parseColour(css);
  return colour && colour.alpha !== 0 ? formatHex(colour) : undefined;
}

/** Also takes "Dark Red", a semicolon that was copied along, and three numbers from a paint program. */
export function readAccent(typed: string): string | undefined {
  const text = typed.replace(/;$/, '');
  const spellings = [text, text.replace(/[\s_-]/g, ''), `rgb(${text})`];
  return (/^\d+([ ,]+\d+){2}$/.test(text) ? spellings.slice(2) : spellings).map(readColour).find(Boolean);
}

/** The paper, and the shades that `tokens.css` mixes from it for text to stand on. */
function grounds({ paper, text, structure }: Palette): string[] {
  const tint = (ink: string, share: number): string => formatHex(interpolate([paper, ink])(share));
  return [paper, tint(text, 0.05), tint(structure, 0.14)];
}

/** The nearest shade of an ink's own hue that can be read on all of those. */
function legible(palette: Palette, ink: keyof Palette): string {
  const { l, c, h } = oklch(palette[ink])!;
  const end = isDark(palette.paper) ? 1 : 0;
  // Lightened only just enough, a dark colour looks dim on a phone that is turned down.
  const least = leastContrast + end * 0.9;
  let colour = palette[ink];
  for (let step = 1; step <= 100; step++) {
    if (grounds({ ...palette, [ink]: colour }).every((ground) => wcagContrast(colour, ground) >= least))
      break;
    colour = formatHex(clampChroma({ mode: 'oklch', l: l + ((end - l) * step) / 100, c, h }, 'oklch'));
  }
  return colour;
}

/** `exact` colours are kept as they are. `wanted` ones, and the theme's own, are made legible on the paper. */
function makePalette(
  theme: Theme,
  paper: string,
  wanted: Partial<Palette>,
  exact: Partial<Palette>,
): Palette {
  const palette = { ...theme[isDark(paper) ? 'night' : 'day'], ...wanted, ...exact, paper };
  for (const ink of ['structure', 'text', 'muted', 'touch'] as const)
    if (!exact[ink]) palette[ink] = legible(palette, ink);
  return palette;
}

/**
 * A theme's palettes with the GM's colours. One colour for both day and night is meant for the day. At night its hue
 * is kept for the second inks, but light paper and its text give way to the theme's.
 */
export function makePalettes(
  theme: Theme,
  accent?: string,
  own: OwnColours = { day: {}, night: {} },
): Palettes {
  const accented = accent ? { structure: accent, touch: accent } : {};
  const day = makePalette(theme, own.day.paper ?? theme.day.paper, accented, own.day);
  const inks = Object.entries(own.day).filter(([name]) => name === 'structure' || name === 'touch');
  const hues = { ...accented, ...Object.fromEntries(inks) };
  if (!isDark(day.paper))
    return { day, night: makePalette(theme, own.night.paper ?? theme.night.paper, hues, own.night) };
  return {
    day,
    night: makePalette(theme, own.night.paper ?? day.paper, accented, { ...own.day, ...own.night }),
    print: makePalette(theme, theme.day.paper, hues, {}),
  };
}
