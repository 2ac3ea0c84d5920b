/// <reference lib="webworker" />
import { registerRoutes } from './routes.ts';
import { cacheName, essentialFiles, fileAt, files, forget, save, savedKeys, unsaved } from './store.ts';

declare const self: ServiceWorkerGlobalScope;

/** Saved to remember that the reader asked for the whole site. */
const wantsAll = `${self.registration.scope}?everything`;

async function install(): Promise<void> {
  const saved = await savedKeys();
  // Withdrawn pages go first, in case the connection doesn't last.
  await forget([...saved].filter((key) => new URL(key).pathname.endsWith('/') && !fileAt(key)));
  await save(essentialFiles);
  const open = await self.clients.matchAll({ includeUncontrolled: true });
  const read = [...saved, ...open.map(({ url }) => url)].flatMap((url) => fileAt(url) ?? []);
  // A device that has no room for these still gets the new rules.
  await save(saved.has(wantsAll) ? files : [...new Set(read)]).catch(() => {});
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const current = new Set([wantsAll, ...files.map(({ key }) => key)]);
  await forget([...(await savedKeys())].filter((key) => !current.has(key)));
  await self.clients.claim();
}

/** Tells a page how many bytes are still to be saved, and with `save` saves them. */
async function answer({ data, source }: ExtendableMessageEvent): Promise<void> {
  let left = (await unsaved(files)).reduce((sum, { size }) => sum + size, 0);
  if (data !== 'save') return source?.postMessage({ state: 'idle', left });
  try {
    await (await caches.open(cacheName)).put(wantsAll, new Response());
    await save(files, ({ size }) => source?.postMessage({ state: 'saving', left: (left -= size) }));
    source?.postMessage({ state: 'idle', left: 0 });
  } catch {
    source?.postMessage({ state: 'failed', left });
  }
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', (event) => event.waitUntil(answer(event)));
registerRoutes();
