import { fileURLToPath } from 'node:url';

const path = (pattern) => new RegExp(pattern.replaceAll('/', String.raw`[\\/]`));

/**
 * Left to itself the bundler cuts a calculator's script into a dozen files, which compress badly. A group takes
 * whatever its modules import, unless an earlier group has it.
 */
const groups = [
  {
    name: 'root',
    test: path('/site/client/(root|dom|announce)|/formula/(slug|dice-limits)|vite/preload-helper'),
  },
  { name: 'islands', test: path('/site/calculator/Island|/site/client/hydrate') },
];

/**
 * Keeps a page with a calculator within 20 kB of script.
 *
 * @returns {import('vite').Plugin}
 */
export function scriptBudget() {
  return {
    name: 'questcrier:script-budget',
    enforce: 'pre',
    config: () => ({
      resolve: {
        alias: { '@astrojs/preact/client.js': fileURLToPath(new URL('client/hydrate.ts', import.meta.url)) },
      },
      environments: {
        client: {
          build: { modulePreload: false, rolldownOptions: { output: { codeSplitting: { groups } } } },
        },
      },
    }),
    // Vite's own would cost every page a kilobyte, to fetch stylesheets that no late script here has.
    load: {
      filter: { id: /^\0vite\/preload-helper\.js$/ },
      handler: () => 'export const __vitePreload = (load) => load();',
    },
  };
}
