import * as routes from '../../base/routes.ts';
import { fixedFiles } from '../../search/guide.ts';
import { siteUrl } from '../client/root.ts';

/** Milliseconds. A connection that has stalled this long is reported, not waited for. */
const timeout = 30_000;

/** The files that were fetched before a search began. They are held here, since not every host lets the browser keep them. */
const early = new Map<string, Promise<ArrayBuffer>>();

/** Fetches a file of the search folder. With `cache: 'reload'`, no earlier copy of it is used. */
export async function download(name: string, options: RequestInit = {}): Promise<ArrayBuffer> {
  if (options.cache !== 'reload' && early.has(name)) return early.get(name)!;
  const response = await fetch(siteUrl(routes.searchFiles + name), {
    ...options,
    signal: AbortSignal.timeout(timeout),
  });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

/** Starts on the files that every search needs. A failure is reported by the search that meets it. */
export function downloadEarly(): void {
  for (const name of Object.values(fixedFiles)) {
    const file = download(name);
    file.catch(() => {});
    early.set(name, file);
  }
}

export function savesData(): boolean {
  return Boolean((navigator as { connection?: { saveData: boolean } }).connection?.saveData);
}
