import type { Plugin } from 'vite';

const path = (pattern: string): RegExp => new RegExp(pattern.replaceAll('/', String.raw`[\\/]`));

const jsxRuntime = '/preact/jsx-runtime/';

/**
 * Left to itself the bundler cuts a calculator's script into a dozen files, which compress badly. A group takes
 * whatever its modules import, unless an earlier group has it. `page` is the script that every page has, with what
 * others share with it, so nothing waits for that.
 */
const groups = [
  {
    name: 'page',
    test: path('/site/layouts/Page\\.astro|/site/client/announce|/base/slug|/formula/dice-limits'),
  },
  // What other scripts share, and neither a page nor a calculator needs.
  { name: 'common', test: path('/site/client/dom|/base/lazy|/node_modules/stemmer/') },
  { name: 'islands', test: path('/site/calculator/Island|/site/client/hydrate') },
  // What it shares with the code that it loads later would be a further file to wait for.
  { name: 'panel', test: path('/site/search/panel') },
];

/** Preact's own is a second copy of `h`, which is there already. */
const jsx = `import { h } from 'preact';
export { Fragment } from 'preact';
export const jsx = (type, props, key) => h(type, { ...props, key });
export { jsx as jsxs };`;

/**
 * Bundles the browser's code so that pages stay within their budgets. It is a plug-in because Astro replaces a
 * `modulePreload` that is given as plain configuration.
 */
export const scriptBudget: Plugin = {
  name: 'questcrier:script-budget',
  enforce: 'pre',
  config: () => ({
    environments: {
      client: { build: { modulePreload: false, rolldownOptions: { output: { codeSplitting: { groups } } } } },
    },
  }),
  load: {
    filter: { id: path(jsxRuntime) },
    handler() {
      return this.environment.name === 'client' && this.environment.mode === 'build' ? jsx : undefined;
    },
  },
};
