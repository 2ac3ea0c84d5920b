import { fontsOf, type Font, type Theme } from './themes.ts';

/**
 * Declares a theme's fonts, and names them in its tokens. With `optional`, a font that is late waits for the next
 * page, so text is never held back or moved. A page that is marked to get its fonts later doesn't ask for them.
 */
export function fontCss(
  theme: Theme,
  addressOf: (font: Font) => string,
  display: 'optional' | 'swap',
): string {
  const faces = fontsOf(theme).map(
    (font) =>
      `@font-face{font-family:"${font.family}";${font.italic ? 'font-style:italic;' : ''}` +
      (font.scale ? `size-adjust:${font.scale}%;` : '') +
      `font-weight:${font.weight};font-display:${display};src:url(${addressOf(font)})}`,
  );
  const standIns: Record<string, string> = { mono: 'mono', handout: 'mono' };
  const [absent, present] = [[], []] as [string[], string[]];
  for (const [token, { family }] of Object.entries(theme.fonts)) {
    const standIn = token === 'italic' ? 'var(--serif)' : `var(--system-${standIns[token] ?? theme.standIn})`;
    absent.push(`--${token}:${standIn}`);
    present.push(`--${token}:"${family}",${standIn}`);
  }
  return `${faces.join('')}:root{${present.join(';')}}:root[data-fonts=later]{${absent.join(';')}}`;
}
