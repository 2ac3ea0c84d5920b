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

/** Whether white has more contrast with a colour than black has. */
export function isDark(colour: string): boolean {
  const light = (at: number): number =>
    ((parseInt(colour.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * light(1) + 0.7152 * light(3) + 0.0722 * light(5) < 0.179;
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
