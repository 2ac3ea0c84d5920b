import { fontCss } from '../../base/font-css.ts';
import { memoize } from '../../base/lazy.ts';
import { declarations, paletteCss } from '../../base/palette.ts';
import { fontFile } from '../../edition/look/fonts.ts';
import type { Look } from '../../edition/look/model.ts';

const sheets = import.meta.glob<string>('../themes/*.css', {
  query: '?inline',
  import: 'default',
  eager: true,
});

/**
 * A look as CSS, for most pages, for the front page, and `bare` of fonts for a page that can load nothing. Themes are
 * chosen as a page is made, so a site holds only its own, and the preview follows a change at once.
 */
export const themeCss = memoize(({ theme, palettes, masthead, logo }: Look) => {
  const sheet = (name: string): string => sheets[`../themes/${name}.css`] ?? '';
  const ownMasthead = theme.darkMasthead ? `@media screen{.masthead{${declarations(masthead)}}}` : '';
  // In the preview, the GM must see the fonts at the first look.
  const fonts = fontCss(theme, (font) => fontFile(font).address, import.meta.env.DEV ? 'swap' : 'optional');
  const standIn = `:root{--serif:var(--system-${theme.standIn})}`;
  const withTokens = (tokens: string): string =>
    `@layer site,theme;@layer theme{${paletteCss(palettes)}${tokens}}${sheet(theme.name)}`;
  const page = withTokens(ownMasthead + fonts) + (logo ? sheet('logo') : '');
  return { page, front: page + sheet(`${theme.name}-front`), bare: withTokens(standIn) };
});
