import type { SSRLoadedRendererValue } from 'astro';
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';

/** Renders an island into its page. `hydrate.ts` takes over from there, in the browser. */
export default {
  name: 'preact',
  check: async (component) => typeof component === 'function',
  renderToStaticMarkup: async (component, props) => ({ html: renderToString(h(component, props)) }),
} satisfies SSRLoadedRendererValue;
