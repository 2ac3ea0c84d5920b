import { dirname, extname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const source = fileURLToPath(new URL('../../../src/', import.meta.url));

/**
 * Leaves out of the server's bundle all that Node can import by itself: our folders other than `site/`, and
 * libraries. Pages then share their modules and caches with the edition, and the bundle runs from any folder.
 */
export function ownModules(): Plugin {
  return {
    name: 'questcrier:own-modules',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'prerender',
    resolveId: {
      filter: { id: /^(\.\.\/)+\w+\/.*\.ts$/ },
      handler(id, importer = '') {
        const steps = relative(source, join(dirname(importer), id)).split(sep);
        if (steps[0] === 'site' || steps[0] === '..') return undefined;
        const running = steps.join('/').replace(/\.ts$/, extname(import.meta.url));
        return { id: new URL(`../../${running}`, import.meta.url).href, external: true };
      },
    },
    outputOptions: (options) => ({ ...options, paths: (id) => import.meta.resolve(id) }),
  };
}
