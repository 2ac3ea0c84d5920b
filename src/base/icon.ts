import type { Palettes } from './palette.ts';
import type { ThemeName } from './themes.ts';

/** Five bars, within the middle of the square, since a phone may round its corners off. */
const bars = 'M4 11.5V9m2 2.5v-5m2 5v-7m2 7v-5m2 5V9';

const drawings: Record<ThemeName, (palettes: Palettes) => [ground: string, marks: string]> = {
  gazette: ({ day }) => [day.structure, `<path stroke="${day.paper}" stroke-width="1.3" d="${bars}"/>`],
  broadsheet: ({ day }) => [
    day.paper,
    `<path stroke="${day.text}" stroke-width="1.5" d="${bars}M3.25 12.6h9.5"/>` +
      `<path stroke="${day.structure}" stroke-width="1.5" d="M8 11.5v-7"/>`,
  ],
  terminal: ({ night }) => [
    night.paper,
    `<path stroke="${night.structure}" stroke-width="1.5" stroke-dasharray="1.1 .37" d="${bars}"/>`,
  ],
  plain: ({ day }) => [
    day.structure,
    `<path stroke="${day.paper}" stroke-width="1.2" stroke-linecap="round" d="${bars}"/>`,
  ],
};

/** The icon of a site that has no logo. */
export function iconSvg(theme: ThemeName, palettes: Palettes): string {
  const [ground, marks] = drawings[theme](palettes);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path fill="${ground}" d="M0 0h16v16H0"/>${marks}</svg>`;
}
