import * as routes from '../../base/routes.ts';
import type { Engine } from '../../search/engine.ts';
import { fixedFiles } from '../../search/guide.ts';
import { siteUrl } from '../client/root.ts';

/** Milliseconds. A connection that has stalled this long is reported, not waited for. */
const timeout = 30_000;

/** Files may be asked for before search's script has come. They are held here, since not every host lets the browser keep them. */
const files = new Map<string, Promise<ArrayBuffer>>();

/** Fetches a file of the search folder, once unless that fails. With `cache: 'reload'`, no earlier copy of it is used. */
export function download(name: string, options?: RequestInit): Promise<ArrayBuffer> {
  if (options?.cache === 'reload' || !files.has(name)) {
    const signal = AbortSignal.timeout(timeout);
    const file = fetch(siteUrl(routes.searchFiles + name), { ...options, signal }).then((response) =>
      response.ok ? response.arrayBuffer() : Promise.reject(new Error(name)),
    );
    files.set(name, file);
    file.catch(() => files.delete(name));
  }
  return files.get(name)!;
}

/** Starts on the files that every search needs. A failure is reported by the search that meets it. */
export function downloadEarly(): void {
  for (const name of Object.values(fixedFiles)) void download(name);
}

/**
 * Starts on the part of the index that a query is likely to need, without waiting for Pagefind to ask. A short word
 * may be a filler or unfinished, and is not worth the data.
 */
export function downloadLikelyPart(query: string): void {
  const word = /\S{5,}/.exec(query.toLowerCase())?.[0];
  if (!word) return;
  download(fixedFiles.engine)
    .then((bytes) => {
      const { volumes }: Engine = JSON.parse(new TextDecoder().decode(bytes));
      const parts = Object.values(volumes[0]!.parts);
      const { name, integrity } = parts.findLast(({ from }) => from! <= word)!;
      return download(name, { integrity });
    })
    .catch(() => {});
}

export function savesData(): boolean {
  return Boolean((navigator as { connection?: { saveData: boolean } }).connection?.saveData);
}
