import { copyResponse } from 'workbox-core';
import type { Inventory } from '../inventory.ts';

declare const self: ServiceWorkerGlobalScope;
declare const inventory: Inventory;

export interface ListedFile {
  name: string;
  url: string;
  /** What it is saved under. Each revision has its own, so a half-done update leaves the old site whole. */
  key: string;
  size: number;
}

const root = new URL(self.registration.scope);

/** Other campaigns on this host have other roots. */
export const cacheName = `questcrier:${root.pathname}`;

export const files: ListedFile[] = inventory.files.map(([name, revision, size]) => {
  const url = root.href + name.split('/').map(encodeURIComponent).join('/');
  return { name, url, key: `${url}?revision=${revision}`, size };
});

export const essentialFiles = files.slice(0, inventory.essential);

const byName = new Map(files.map((file) => [file.name, file]));

/** Nothing for what is not this site's, such as another campaign in a folder of this one. */
export function fileAt(url: string): ListedFile | undefined {
  if (!url.startsWith(root.href)) return undefined;
  const path = new URL(url).pathname.slice(root.pathname.length).replace(/(^|\/)index\.html$/, '$1');
  try {
    return byName.get(decodeURIComponent(path));
  } catch {
    return undefined;
  }
}

export async function savedKeys(): Promise<Set<string>> {
  const requests = await (await caches.open(cacheName)).keys();
  return new Set(requests.map(({ url }) => url));
}

export async function forget(keys: string[]): Promise<void> {
  const cache = await caches.open(cacheName);
  await Promise.all(keys.map((key) => cache.delete(key)));
}

export async function unsaved(wanted: ListedFile[]): Promise<ListedFile[]> {
  const saved = await savedKeys();
  return wanted.filter(({ key }) => !saved.has(key));
}

/** A few at a time, to leave room for the page that is being read. It stops at the first failure. */
export async function save(wanted: ListedFile[], onSaved?: (file: ListedFile) => void): Promise<void> {
  const cache = await caches.open(cacheName);
  const queue = (await unsaved(wanted)).reverse();
  async function work(): Promise<void> {
    for (let file = queue.pop(); file; file = queue.pop()) {
      const response = await fetch(file.url, {
        cache: isImmutable(file) ? 'default' : 'no-cache',
        priority: 'low',
      });
      if (response.ok)
        await cache.put(file.key, response.redirected ? await copyResponse(response) : response);
      // A host keeps some files to itself, such as its own settings.
      else if (response.status !== 404 && response.status !== 403)
        throw new Error(`${file.url}: ${response.status}`);
      onSaved?.(file);
    }
  }
  await Promise.all([work(), work(), work(), work()]).finally(() => (queue.length = 0));
}

/** Whether it is named by its content. */
export function isImmutable({ name }: ListedFile): boolean {
  return /^_astro\/|^pagefind\/.+\//.test(name);
}
