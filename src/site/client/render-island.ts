import type { SSRLoadedRendererValue } from 'astro';
import { renderToString } from 'preact-render-to-string';
import { data } from 'virtual:questcrier/data';
import { withWords } from '../../language/browser.ts';
import { withText } from './slot.ts';

/** Renders an island into its page. `hydrate.ts` takes over from there, in the browser. */
export default {
  name: 'preact',
  check: async (component) => typeof component === 'function',
  renderToStaticMarkup: async (component, props, slots) => ({
    html: withWords(data.edition.t, () => renderToString(withText(component, props, slots))),
  }),
} satisfies SSRLoadedRendererValue;
