import { randomUUID } from 'node:crypto';
import type { Plugin } from 'vite';
import type { SiteData } from '../../edition/site-data.ts';

const name = 'virtual:questcrier/data';
export const dataModuleId = `\0${name}`;

/** The data of each run that is under way. The code that `dataModule` writes imports this, and knows its own key. */
export const runs = new Map<string, SiteData>();

/**
 * Lets the site's code import `data`. An edition is made lazily and is full of circles, so it can't be written
 * into a module. The module asks Node for this very file instead, and takes its run's data from there.
 */
export function dataModule(data: SiteData): { plugin: Plugin; release(): void } {
  const key = randomUUID();
  runs.set(key, data);
  const code = `import { createRequire } from 'node:module';
const { runs } = createRequire(${JSON.stringify(import.meta.url)})(${JSON.stringify(import.meta.filename)});
export const data = runs.get('${key}');`;
  return {
    release: () => runs.delete(key),
    plugin: {
      name,
      applyToEnvironment: (environment) => environment.name !== 'client',
      resolveId: { filter: { id: new RegExp(`^${name}$`) }, handler: () => dataModuleId },
      load: { filter: { id: new RegExp(`^${dataModuleId}$`) }, handler: () => code },
    },
  };
}
