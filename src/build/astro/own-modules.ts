import { dirname, extname, join, relative, sep } from 'node:path';
import type { Plugin } from 'vite';

/**
 * Leaves out of a build's server bundle all that Node can import by itself: our folders other than `site/`, and
 * libraries. Pages then share their modules and caches with the edition, and the bundle runs from any folder.
 */
export function ownModules(source: string): Plugin {
  return {
    name: 'questcrier:own-modules',
    enforce: 'pre',
    apply: 'build',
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
