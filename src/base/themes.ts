import type { Palettes } from './palette.ts';

export const themeNames = ['gazette', 'broadsheet', 'terminal', 'plain'] as const;
export type ThemeName = (typeof themeNames)[number];

export interface Font {
  family: string;
  /** Its Latin letters, as a path in its package. */
  file: string;
  /** As `@font-face` takes it. */
  weight: string;
  italic?: boolean;
  /** The percentage by which it is enlarged, if its letters are small for their size. */
  scale?: number;
  /** Most pages don't use it, so it isn't fetched ahead. */
  rare?: boolean;
}

/** A theme's colours and type. Its stylesheet is in `site/themes/`, and its card and e-mail are in `formats/`. */
export interface Theme extends Palettes {
  name: ThemeName;
  /** For the GM who is choosing one. */
  mood: string;
  /** By the token that each is for. `serif` is the font of prose, whatever its shape. */
  fonts: { display: Font; serif: Font; italic: Font; sans?: Font; mono?: Font; handout?: Font };
  /** Which of the system's fonts stands in for headlines and prose. */
  standIn: 'serif' | 'sans';
  /** The masthead has the night's colours by day too. */
  darkMasthead?: boolean;
  /** The front page's masthead gives the latest issue's number and dates. */
  folio?: boolean;
  dropCap?: boolean;
}

function variable(family: string, weight: string, style = 'normal'): Font {
  const id = family.toLowerCase().replaceAll(' ', '-');
  return { family, weight, file: `@fontsource-variable/${id}/files/${id}-latin-wght-${style}.woff2` };
}

function fixed(family: string, cut: number, weight = String(cut)): Font {
  const id = family.toLowerCase().replaceAll(' ', '-');
  return { family, weight, file: `@fontsource/${id}/files/${id}-latin-${cut}-normal.woff2` };
}

/** The italic is a family of its own, so that until it arrives the upright is slanted in its place. */
function prose(family: string, weight: string, scale?: number): { serif: Font; italic: Font } {
  const italic = {
    ...variable(family, weight, 'italic'),
    family: `${family} Italic`,
    italic: true,
    rare: true,
    scale,
  };
  return { serif: { ...variable(family, weight), scale }, italic };
}

const inter = prose('Inter', '100 900');

// prettier-ignore
export const themes: Record<ThemeName, Theme> = {
  gazette: {
    name: 'gazette',
    mood: 'A printer’s newspaper in two inks, for fantasy.',
    day: { paper: '#f8f4ea', text: '#211c16', muted: '#5c5346', structure: '#9c2f18', touch: '#14594f' },
    night: { paper: '#16130f', text: '#e6dcc8', muted: '#b0a48e', structure: '#f0906c', touch: '#7cc4b2' },
    fonts: { display: variable('Alegreya', '400 900'), ...prose('Literata', '200 900') },
    standIn: 'serif',
    dropCap: true,
  },
  broadsheet: {
    name: 'broadsheet',
    mood: 'A daily of the 1920s, for horror and mystery.',
    day: { paper: '#eeebe3', text: '#121110', muted: '#4b4843', structure: '#8c1616', touch: '#1c3553' },
    night: { paper: '#131313', text: '#dfdbd1', muted: '#a8a49b', structure: '#ee8a7c', touch: '#a9c0dc' },
    fonts: {
      display: fixed('Playfair Display', 900, '400 900'),
      ...prose('Newsreader', '200 800', 110),
      handout: { ...fixed('Courier Prime', 400), rare: true },
    },
    standIn: 'serif',
    dropCap: true,
    folio: true,
  },
  terminal: {
    name: 'terminal',
    mood: 'A ship’s console, for science fiction.',
    day: { paper: '#edf2f3', text: '#0e1b21', muted: '#435861', structure: '#944500', touch: '#005e6b' },
    night: { paper: '#081014', text: '#d2e2e5', muted: '#8fa9b0', structure: '#ffb547', touch: '#5cd9dc' },
    fonts: {
      display: variable('Oxanium', '200 800'),
      ...prose('Source Sans 3', '200 900', 107),
      mono: variable('JetBrains Mono', '100 800'),
    },
    standIn: 'sans',
    darkMasthead: true,
    folio: true,
  },
  plain: {
    name: 'plain',
    mood: 'Clean and modern, and the ground for a stylesheet of your own.',
    day: { paper: '#ffffff', text: '#17191f', muted: '#565c69', structure: '#4338ca', touch: '#4338ca' },
    night: { paper: '#111317', text: '#e4e6eb', muted: '#a0a6b3', structure: '#a8b1ff', touch: '#a8b1ff' },
    fonts: { display: inter.serif, sans: inter.serif, ...inter },
    standIn: 'sans',
  },
};

export function fontsOf({ fonts }: Theme): Font[] {
  return [...new Set(Object.values(fonts))];
}
