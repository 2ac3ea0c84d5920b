import { fileURLToPath } from 'node:url';
import type { AstroConfig } from 'astro';
import { normalizePath, type Plugin } from 'vite';
import type { SiteData } from '../../edition/site-data.ts';
import { sourcePath } from '../astro/source-path.ts';

const name = 'virtual:questcrier/components';
export const componentsModuleId = `\0${name}`;

/** No file has such a path. The rest of the name is the island's own path, in hex. */
const islandPattern = /\/site\/prose\/island-(\w+)\.astro$/;

/** Gives the site the campaign's components that its edition uses. No other is imported, so no other is shipped. */
export function componentsModule(data: SiteData, config: AstroConfig): Plugin {
  const pathOf = (file: string): string => normalizePath(fileURLToPath(config.root)) + file;
  const islandStart = sourcePath(config, 'site/prose/island-');

  function index(): string {
    const used = new Map(data.edition?.components.map((use) => [use.name, use]));
    const entries = [...used.values()].map(({ name, file, isIsland }) => {
      const path = isIsland ? `${islandStart}${Buffer.from(file).toString('hex')}.astro` : pathOf(file);
      return `${JSON.stringify(name)}: () => import(${JSON.stringify(path)})`;
    });
    return `export const components = {${entries.join()}};`;
  }

  const filter = { id: [new RegExp(`^\0?${name}$`), islandPattern] };
  return {
    name,
    enforce: 'pre',
    resolveId: {
      filter,
      handler: (id) =>
        id.endsWith(name) ? componentsModuleId : islandStart + id.slice(id.lastIndexOf('-') + 1),
    },
    load: {
      filter,
      handler(id) {
        const hex = islandPattern.exec(id)?.[1];
        return hex ? island(pathOf(Buffer.from(hex, 'hex').toString())) : index();
      },
    },
  };
}

/** Astro only makes an island of a component that a template imports by name. */
function island(path: string): string {
  return `---
import Island from ${JSON.stringify(path)};
---
{Astro.slots.has('default') ? <Island {...Astro.props} client:idle><slot /></Island> : <Island {...Astro.props} client:idle />}`;
}
