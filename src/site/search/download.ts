import { fixedFiles, searchFolder } from '../../search/guide.ts';
import { siteUrl } from '../client/root.ts';

/** Milliseconds. A connection that has stalled this long is reported, not waited for. */
const patience = 30_000;

/** Held here, since not every host lets the browser keep them. */
const early = new Map<string, Promise<ArrayBuffer>>();

/** After a failure, whatever the browser has kept is suspect. */
export async function download(name: string, failures = 0): Promise<ArrayBuffer> {
  if (!failures && early.has(name)) return early.get(name)!;
  const response = await fetch(siteUrl(searchFolder + name), {
    cache: failures ? 'reload' : 'default',
    signal: AbortSignal.timeout(patience),
  });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

/** Starts on the data that every search needs. A failure is reported by the search that meets it. */
export function downloadEarly(): void {
  for (const name of [fixedFiles.guide, fixedFiles.wasm]) {
    const file = download(name);
    file.catch(() => {});
    early.set(name, file);
  }
}

export function savesData(): boolean {
  return Boolean((navigator as { connection?: { saveData: boolean } }).connection?.saveData);
}

/** A browser remembers a failed import, so each new try has an address of its own. */
export function importRuntime(failures = 0, copy = 0): Promise<unknown> {
  return import(
    /* @vite-ignore */ siteUrl(searchFolder + fixedFiles.runtime) +
      (failures ? `?try=${failures}` : '') +
      (copy ? `#${copy}` : '')
  );
}
