import { namesOf, root, urlOf, type ListedFile } from './files.ts';

/** Other campaigns on this host have other roots, and so other caches. */
export const prefix = `questcrier:${root.pathname}`;

export const cacheNames = {
  /** The one record of `state.ts`. */
  state: `${prefix}:state`,
  /** Files that were checked against an inventory, by their keys. */
  files: `${prefix}:files`,
  /** What the host has just sent to a page and the saved edition lacks, and the last edition's scripts, by URL. */
  recent: `${prefix}:recent`,
  /** What Questcrier 0.1 saved, by the same keys but unchecked. It is deleted at the first swap. */
  unchecked: prefix,
};

let clearings = 0;
const arrivals = new EventTarget();

/** Resolves when a file of this name is next written. */
export function arrivalOf(name: string): Promise<undefined> {
  return new Promise((resolve) =>
    arrivals.addEventListener(`/${name}`, () => resolve(undefined), { once: true }),
  );
}

/** Deletes all that is saved of the site. */
export async function clear(): Promise<void> {
  clearings++;
  for (const name of Object.values(cacheNames)) await caches.delete(name);
}

function read(cacheName: string, key: string): Promise<Response | undefined> {
  return caches.match(key, { cacheName, ignoreVary: true });
}

export async function keysIn(cacheName: string): Promise<Set<string>> {
  const requests = (await caches.has(cacheName)) ? await (await caches.open(cacheName)).keys() : [];
  return new Set(requests.map(({ url }) => url));
}

async function remove(cacheName: string, keys: string[]): Promise<void> {
  if (keys.length === 0 || !(await caches.has(cacheName))) return;
  const cache = await caches.open(cacheName);
  for (const key of keys) await cache.delete(key, { ignoreVary: true });
}

export async function readSaved(file: ListedFile | undefined): Promise<Response | undefined> {
  return file && ((await read(cacheNames.files, file.key)) ?? read(cacheNames.unchecked, file.key));
}

export async function writeSaved({ name, key }: ListedFile, body: Blob): Promise<void> {
  await (await caches.open(cacheNames.files)).put(key, new Response(body));
  await remove(cacheNames.unchecked, [key]);
  arrivals.dispatchEvent(new Event(`/${name}`));
}

export async function removeSaved(keys: string[]): Promise<void> {
  await remove(cacheNames.files, keys);
  await remove(cacheNames.unchecked, keys);
}

export function readRecent(name: string): Promise<Response | undefined> {
  return read(cacheNames.recent, urlOf(name));
}

/** Never fails: a full device still shows the page. */
export async function writeRecent(name: string, response: Response): Promise<void> {
  try {
    const before = clearings;
    const body = await response.blob();
    if (clearings !== before) return;
    const headers = { Date: new Date().toUTCString() };
    await (await caches.open(cacheNames.recent)).put(urlOf(name), new Response(body, { headers }));
    arrivals.dispatchEvent(new Event(`/${name}`));
  } catch {
    // The next update meets the same fault, and reports it.
  }
}

export function removeRecent(names: string[]): Promise<void> {
  return remove(cacheNames.recent, names.map(urlOf));
}

export async function recentNames(): Promise<string[]> {
  return namesOf([...(await keysIn(cacheNames.recent))]);
}
