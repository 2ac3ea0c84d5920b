// Runs Pagefind in a worker. Pagefind can't be told that its files have other names, and takes a part that fails to
// load for one with no matches. So the worker's `fetch` is replaced by one that gets the files from the page.
import type { Engine, Part, Volume } from '../engine.ts';
import { startPagefind, type Instance } from '../runtime.ts';

/** The pages that have a term, each as its place among the guide's listings, with the term's positions in it. */
export type Hits = [page: number, positions: number[]][];

export interface PagefindWorker {
  /** Call it once. `read` gets a part of the index. */
  start(engine: Engine, read: (part: Part) => Promise<ArrayBuffer>): Promise<void>;
  search(term: string): Promise<Hits>;
}

/** For each volume, its Pagefind, and the number of the page that each of its ids stands for. */
const started: { instance: Instance; pages: Map<string, number> }[] = [];

export const pagefindWorker: PagefindWorker = {
  async start({ runtime, volumes }, read) {
    globalThis.fetch = async (url) => {
      const [, number, path = ''] = /^\/(\d+)\/([^?]*)/.exec(String(url)) ?? [];
      const volume = volumes[Number(number)]!;
      const part = volume.parts[path];
      return new Response(part ? await read(part) : startingFile(path, volume, volumes[0]!));
    };
    let count = 0;
    for (const number of volumes.keys()) {
      const instance = await startPagefind(runtime, `/${number}/`);
      // A search with no term lists every page, here in the order in which they were indexed.
      const { results } = await instance.search(null, { sort: { page: 'asc' } });
      started.push({ instance, pages: new Map(results.map(({ id }) => [id, count++])) });
    }
  },

  async search(term) {
    const hits = started.map(async ({ instance, pages }): Promise<Hits> => {
      const { results } = await instance.search(term);
      return results.map(({ id, words }) => [pages.get(id)!, words]);
    });
    return (await Promise.all(hits)).flat();
  },
};

function startingFile(path: string, volume: Volume, first: Volume): Uint8Array<ArrayBuffer> {
  const base64 = volume.files[path] ?? first.files[path];
  if (base64 === undefined) throw new Error(`Pagefind asked for ${path}, which is not published.`);
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}
