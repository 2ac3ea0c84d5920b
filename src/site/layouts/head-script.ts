import { minifySync } from 'rolldown/utils';
import { memoize } from '../../base/lazy.ts';
import { fontsOf } from '../../base/themes.ts';
import { fontFile } from '../../edition/look/fonts.ts';
import type { Look } from '../../edition/look/model.ts';

/** The desk asks the preview for day or night in its address. */
const asked = import.meta.env.DEV ? `new URLSearchParams(location.search).get('by') ??` : '';

/**
 * Applies the saved theme, and again after Back or a change in another tab. Switching to the theme that the system
 * prefers clears the choice, so that the site follows the system again.
 */
const theme = `
  const applyTheme = () => page.theme = ${asked} recall('theme');
  applyTheme();
  addEventListener('pageshow', ({ persisted }) => persisted && applyTheme());
  addEventListener('storage', applyTheme);
  addEventListener('click', ({ target }) => {
    if (!target.closest('.theme-switch')) return;
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'night' : 'day';
    const chosen = (page.theme || system) === 'night' ? 'day' : 'night';
    page.theme = chosen === system ? '' : chosen;
    note('theme', page.theme);
  });`;

/** Back may show the page exactly as it was left, so the More menu closes on leaving. */
const menu = `
  addEventListener('pagehide', () => document.getElementById('_menu')?.hidePopover?.());`;

/** Tells `calculator.css` which sources will replace a calculator's default answer once its script arrives. */
const inputs = `
  page.inputs = [
    location.search && 'link',
    recall('characters').includes('figures') && 'character',
    history.state?.entered && 'entered',
  ].filter(Boolean).join(' ');`;

/**
 * Tells `frame.css` that the page is loading at its top, so that what is far below can wait. Scrolling to a link's
 * target or to the reader's last place needs the true heights, and so does whatever a touch may do.
 */
const loading = `
  if (arrival?.type == 'navigate' && !location.hash) page.loading = '';
  for (const type of ['load', 'pointerdown']) addEventListener(type, () => delete page.loading);`;

/**
 * A browser holds the text back a moment for fonts. On a slow first visit they can't come in time, so that page
 * does without them, and fetches them afterwards for the next. Once any page has fetched them, every page uses them.
 */
const fonts = (addresses: string[]): string => `
  const fonts = ${JSON.stringify(addresses)}.map((address) => home + address.slice(1));
  const waited = performance.now() - arrival?.requestStart;
  const getAll = (get) => Promise.all(fonts.map(get)).then(() => note('fonts', fonts), () => {});
  if (${!import.meta.env.DEV} && waited > 150 && recall('fonts') != fonts) {
    page.fonts = 'later';
    addEventListener('load', () => getAll((href) => fetch(href).then((font) => font.blob())));
  } else getAll((href) => new Promise((onload) => {
    const preload = { rel: 'preload', as: 'font', crossOrigin: '', href, onload };
    document.head.append(Object.assign(document.createElement('link'), preload));
  }));`;

/** The inline script that runs before anything is painted. It can't import, so `key` repeats `storageKey`. */
const source = (fontAddresses: string[]): string => `{
  const page = document.documentElement.dataset;
  const home = new URL(document.querySelector('[rel=home]').href).pathname;
  const [arrival] = performance.getEntriesByType('navigation');
  const key = (name) => 'questcrier:' + home + ':' + name;
  const recall = (name) => { try { return localStorage[key(name)] || ''; } catch { return ''; } };
  const note = (name, value) => { try { localStorage[key(name)] = value; } catch {} };
  ${theme}
  ${menu}
  ${inputs}
  ${loading}
  ${fonts(fontAddresses)}
}`;

export const headScript = memoize(({ theme, stylesheet }: Look): string => {
  const ours = fontsOf(theme).flatMap((font) => (font.rare ? [] : fontFile(font).address));
  return minifySync('head.js', source([...ours, ...(stylesheet?.fonts.slice(0, 4) ?? [])])).code;
});
