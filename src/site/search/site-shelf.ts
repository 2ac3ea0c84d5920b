import { fixedFiles, searchFolder } from '../../search/guide.ts';
import { Shelf } from '../../search/query/shelf.ts';
import { siteUrl } from '../client/root.ts';

/** Milliseconds. A connection that has stalled this long is reported, not waited for. */
const patience = 30_000;

/** After a failure, whatever the browser has kept is suspect, a failed import included. */
export function siteShelf(failures: number): Shelf {
  const urlOf = (name: string): string => siteUrl(searchFolder + name);
  return new Shelf({
    async read(name) {
      const cache = failures ? 'reload' : 'default';
      const response = await fetch(urlOf(name), { cache, signal: AbortSignal.timeout(patience) });
      if (!response.ok) throw new Error(`${name}: ${response.status}`);
      return response.arrayBuffer();
    },
    runtime: () =>
      import(/* @vite-ignore */ urlOf(fixedFiles.runtime) + (failures ? `?try=${failures}` : '')),
  });
}

/** This module is small and arrives first, so the index is on its way while the rest of the script loads. */
export const firstShelf = siteShelf(0);
