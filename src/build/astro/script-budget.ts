import type { Plugin } from 'vite';

const path = (pattern: string): RegExp => new RegExp(pattern.replaceAll('/', String.raw`[\\/]`));

/**
 * Left to itself the bundler cuts a calculator's script into a dozen files, which compress badly. A group takes
 * whatever its modules import, unless an earlier group has it.
 */
const groups = [
  {
    name: 'root',
    test: path('/site/client/(root|announce)|/base/(slug|routes)|/formula/dice-limits|vite/preload-helper'),
  },
  { name: 'islands', test: path('/site/calculator/Island|/site/client/hydrate') },
];

/**
 * Bundles the browser's code so that a page with a calculator stays within 20 kB of script. It is a plug-in because
 * Astro replaces a `modulePreload` that is given as plain configuration.
 */
export const scriptBudget: Plugin = {
  name: 'questcrier:script-budget',
  config: () => ({
    environments: {
      client: { build: { modulePreload: false, rolldownOptions: { output: { codeSplitting: { groups } } } } },
    },
  }),
};
