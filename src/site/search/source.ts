import { fixedFiles, searchFolder } from '../../search/guide.ts';
import type { Source } from '../../search/query/shelf.ts';
import { siteUrl } from '../client/root.ts';

/** A connection that has stalled this long is reported, not waited for. */
const patience = 30_000;

/** The site's search files. After a failure, whatever the browser has kept is suspect. */
export function siteSource(failures: number): Source {
  const urlOf = (name: string): string => siteUrl(searchFolder + name);
  return {
    async read(name) {
      const cache = failures ? 'reload' : 'default';
      const response = await fetch(urlOf(name), { cache, signal: AbortSignal.timeout(patience) });
      if (!response.ok) throw new Error(`${name}: ${response.status}`);
      return response.arrayBuffer();
    },
    runtime: () =>
      import(/* @vite-ignore */ urlOf(fixedFiles.runtime) + (failures ? `?try=${failures}` : '')),
  };
}
