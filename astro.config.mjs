import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import { load } from './src/cli/load.js';
import { scriptBudget } from './src/site/script-budget.mjs';

const { questcrier } = await load('build/astro/integration');

/**
 * The command line gives Astro a job. Without one, the campaign in this folder is built for its players.
 *
 * @param {import('./src/build/astro/press.ts').Job} [job]
 * @returns {import('astro').AstroUserConfig}
 */
export function siteConfig(job) {
  return {
    srcDir: './src/site',
    // A stylesheet of its own would cost a phone one more round trip before the first word shows.
    build: { inlineStylesheets: 'always' },
    markdown: { syntaxHighlight: false },
    devToolbar: { enabled: false },
    vite: {
      // Vite must find libraries where Node does.
      resolve: { preserveSymlinks: process.execArgv.includes('--preserve-symlinks') },
      oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
      plugins: [scriptBudget()],
    },
    // Vite compiles the islands' JSX itself, in a fraction of the time that Babel takes.
    integrations: [mdx(), preact({ babel: { ignore: [() => true] } }), questcrier(job)],
  };
}

export default siteConfig();
