/** The colours that everything is drawn in, each as `#rrggbb`: the site, its icon, its cards and its e-mail. */
export interface Palette {
  paper: string;
  text: string;
  muted: string;
  /** The second ink: numbers, initials, rulings. */
  structure: string;
  /** Whatever can be touched. */
  touch: string;
}

export interface Palettes {
  day: Palette;
  night: Palette;
  /** Given only if the day's paper is too dark for its inks to be printed. */
  print?: Palette;
}

export function isDark(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return red * 0.3 + green * 0.59 + blue * 0.11 < 118;
}

/** A palette as CSS declarations. `--dark` is 1 on dark paper. */
export function declarations(palette: Palette): string {
  const scheme = isDark(palette.paper) ? 'color-scheme:dark;--dark:1' : 'color-scheme:light;--dark:0';
  return [...Object.entries(palette).map(([name, colour]) => `--${name}:${colour}`), scheme].join(';');
}

/** A screen follows the system or the reader's switch, and paper is by day. */
export function paletteCss({ day, night, print }: Palettes): string {
  return (
    `:root{${declarations(day)}}` +
    `@media screen and (prefers-color-scheme:dark){:root:not([data-theme=day]){${declarations(night)}}}` +
    `@media screen{:root[data-theme=night]{${declarations(night)}}}` +
    (print ? `@media print{:root{${declarations(print)}}}` : '')
  );
}
