import type { Plugin } from 'vite';

const path = (pattern: string): RegExp => new RegExp(pattern.replaceAll('/', String.raw`[\\/]`));

const preloadHelper = 'vite/preload-helper';

/**
 * Left to itself the bundler cuts a calculator's script into a dozen files, which compress badly. A group takes
 * whatever its modules import, unless an earlier group has it.
 */
const groups = [
  { name: 'root', test: path(`/site/client/root|/base/routes|${preloadHelper}`) },
  // What calculators share with search and dice, and no page needs at once.
  { name: 'common', test: path('/site/client/announce|/base/slug|/formula/dice-limits') },
  { name: 'islands', test: path('/site/calculator/Island|/site/client/hydrate') },
];

/** Search asks for all of its files at once. Naming every lazy script's files would cost each page more than it saves. */
function resolveDependencies(file: string, needs: string[]): string[] {
  return /\bpanel\./.test(file) ? needs.filter((need) => !/\b(root|Page|panel)\./.test(need)) : [];
}

/** What Vite wraps each `import()` in. Its own is a kilobyte, mostly for stylesheets, which our pages hold inline. */
const preload = `export const __vitePreload = (load, needs = [], from) => {
  for (const need of needs) {
    const link = document.createElement('link');
    link.rel = 'modulepreload';
    link.href = new URL(need, from);
    document.head.append(link);
  }
  return load();
};`;

/**
 * Bundles the browser's code so that pages stay within their budgets. It is a plug-in because Astro replaces a
 * `modulePreload` that is given as plain configuration.
 */
export const scriptBudget: Plugin = {
  name: 'questcrier:script-budget',
  enforce: 'pre',
  config: () => ({
    environments: {
      client: {
        build: {
          modulePreload: { polyfill: false, resolveDependencies },
          rolldownOptions: { output: { codeSplitting: { groups } } },
        },
      },
    },
  }),
  load: { filter: { id: path(preloadHelper) }, handler: () => preload },
};
