import type { ViteUserConfig } from 'astro';

const path = (pattern: string): RegExp => new RegExp(pattern.replaceAll('/', String.raw`[\\/]`));

/**
 * Left to itself the bundler cuts a calculator's script into a dozen files, which compress badly. A group takes
 * whatever its modules import, unless an earlier group has it.
 */
const groups = [
  {
    name: 'root',
    test: path('/site/client/(root|dom|announce)|/base/slug|/formula/dice-limits|vite/preload-helper'),
  },
  { name: 'islands', test: path('/site/calculator/Island|/site/client/hydrate') },
];

/** How the browser's code is bundled, so that a page with a calculator stays within 20 kB of script. */
export const clientBuild: ViteUserConfig['build'] = {
  modulePreload: false,
  rolldownOptions: { output: { codeSplitting: { groups } } },
};
