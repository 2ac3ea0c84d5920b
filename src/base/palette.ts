/** The colours that everything is drawn in: the site, its icon, the e-mail and the preview's own pages. */
export interface Palette {
  paper: string;
  text: string;
  muted: string;
  /** The second ink: numbers, initials, rulings. */
  structure: string;
  /** Whatever can be touched. */
  touch: string;
}

export const day: Palette = {
  paper: '#f8f4ea',
  text: '#211c16',
  muted: '#5c5346',
  structure: '#9c2f18',
  touch: '#14594f',
};

export const night: Palette = {
  paper: '#16130f',
  text: '#e6dcc8',
  muted: '#b0a48e',
  structure: '#f0906c',
  touch: '#7cc4b2',
};

/** Sets each colour as a custom property. A screen follows the system or the reader's switch, and paper is by day. */
export function paletteCss(): string {
  const [light, dark] = [day, night].map((palette) =>
    Object.entries(palette)
      .map(([name, colour]) => `--${name}: ${colour};`)
      .join(' '),
  );
  return `:root { ${light} }
@media screen and (prefers-color-scheme: dark) { :root:not([data-theme='day']) { color-scheme: dark; ${dark} } }
@media screen { :root[data-theme='night'] { color-scheme: dark; ${dark} } }`;
}

/** The site's icon: five bars, within the middle of the square, since a phone may round its corners off. */
export function iconSvg(): string {
  const bars = 'M4 11.5V9m2 2.5v-5m2 5v-7m2 7v-5m2 5V9';
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path fill="${day.structure}" d="M0 0h16v16H0"/>` +
    `<path stroke="${day.paper}" stroke-width="1.3" d="${bars}"/></svg>`
  );
}
