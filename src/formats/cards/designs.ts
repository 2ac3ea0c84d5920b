import type { Palette } from '../../base/palette.ts';
import { signature } from '../../base/signature.ts';
import type { Theme, ThemeName } from '../../base/themes.ts';
import type { Face } from './lettering.ts';

export const [width, height, margin] = [1200, 630, 72];
/** Where the masthead's rule lies. */
export const foot = 566;

export interface Design {
  centred: boolean;
  title: Face;
  note: Face;
  titleInk: string;
  /** What lies under the words, as SVG. `top` is where the banner ends, if there is one. */
  ground(top: number): string;
}

const box = (x: number, y: number, across: number, down: number, fill: string): string =>
  `<rect x="${x}" y="${y}" width="${across}" height="${down}" fill="${fill}"/>`;

const rule = (y: number, weight: number, ink: string): string =>
  box(margin, y, width - 2 * margin, weight, ink);

/** The histogram, standing on the rule. Each style is the attributes of a stroke. */
function bars(left: number, hatched: string, solid: string, base = foot): string {
  const drawn = signature.map(
    ({ ways, isSolid }, index) =>
      `<path d="M${left + index * 18 + 9} ${base}v-${ways * 2}" stroke-width="14" ${isSolid ? solid : hatched}/>`,
  );
  return drawn.join('');
}

const barsWidth = signature.length * 18;
const stroke = (ink: string, dashes = ''): string =>
  `stroke="${ink}"${dashes && ` stroke-dasharray="${dashes}"`}`;

export const designs: Record<ThemeName, (inks: Palette, fonts: Theme['fonts']) => Design> = {
  gazette: ({ text, muted, structure }, { display, serif }) => ({
    centred: true,
    title: { font: display, weight: 800 },
    note: { font: serif, weight: 400 },
    titleInk: text,
    ground: () =>
      bars((width - barsWidth) / 2, stroke(muted, '2 4'), stroke(structure)) +
      rule(foot, 3, text) +
      rule(foot + 8, 3, text),
  }),
  broadsheet: ({ text, structure }, { display, serif }) => ({
    centred: true,
    title: { font: display, weight: 900, capitals: true },
    note: { font: serif, weight: 500 },
    titleInk: text,
    ground: (top) =>
      (top ? box(0, top, width, 10, text) : rule(36, 14, text) + rule(56, 2, text)) +
      bars((width - barsWidth) / 2, stroke(text), stroke(structure)) +
      rule(foot, 2, text) +
      rule(foot + 8, 14, text),
  }),
  terminal: ({ muted, structure, touch }, { display, mono }) => ({
    centred: false,
    title: { font: display, weight: 700, capitals: true },
    note: { font: mono!, weight: 400 },
    titleInk: structure,
    ground: (top) =>
      `<pattern id="grid" width="30" height="30" patternUnits="userSpaceOnUse"><path d="M0 .5h30M.5 0v30" stroke="${touch}" opacity=".1"/></pattern>` +
      box(0, 0, width, height, 'url(#grid)') +
      `<path d="M30 ${top + 70}v-40h40M1170 ${top + 70}v-40h-40M30 560v40h40M1170 560v40h-40" fill="none" stroke="${touch}" stroke-width="3"/>` +
      bars(width - margin - barsWidth, stroke(touch, '6 3'), stroke(structure, '6 3'), foot - 4) +
      rule(foot, 2, muted),
  }),
  plain: ({ text, structure }, { display, serif }) => ({
    centred: false,
    title: { font: display, weight: 750 },
    note: { font: serif, weight: 400 },
    titleInk: text,
    ground: () =>
      bars(width - margin - barsWidth, `${stroke(structure)} opacity=".25"`, stroke(structure), height - 24) +
      box(0, height - 24, width, 24, structure),
  }),
};
