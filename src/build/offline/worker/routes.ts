import type { WorkboxPlugin } from 'workbox-core';
import { registerRoute, setCatchHandler } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';
import { cacheName, fileAt, forget, isImmutable } from './store.ts';

declare const self: ServiceWorkerGlobalScope;

/** Seconds to wait for a poor connection before showing the saved copy. */
const networkTimeoutSeconds = 4;

const underRevision: WorkboxPlugin = {
  cacheKeyWillBeUsed: async ({ request }) => fileAt(request.url)?.key ?? request,
  cacheWillUpdate: async ({ response }) =>
    response.status === 200 && !response.redirected ? response : null,
};

const fresh: WorkboxPlugin = {
  requestWillFetch: async ({ request }) => new Request(request, { cache: 'no-cache' }),
  async fetchDidSucceed({ request, response }) {
    if (response.status >= 500) throw new Error('The host is down.');
    const file = fileAt(request.url);
    if (file && (response.status === 404 || response.status === 410)) await forget([file.key]);
    return response;
  },
};

/** Online, a reader always gets what the host has now. */
export function registerRoutes(): void {
  const saved = new CacheFirst({ cacheName, matchOptions: { ignoreVary: true }, plugins: [underRevision] });
  const newest = new NetworkFirst({
    cacheName,
    matchOptions: { ignoreVary: true },
    networkTimeoutSeconds,
    plugins: [underRevision, fresh],
  });
  registerRoute(
    ({ request }) => fileAt(request.url) && !request.headers.has('range'),
    (options) =>
      (isImmutable(fileAt(options.request.url)!) && options.request.cache !== 'reload'
        ? saved
        : newest
      ).handle(options),
  );
  setCatchHandler(async ({ request }) => (request.mode === 'navigate' ? notSaved() : Response.error()));
}

function notSaved(): Response {
  const root = new URL(self.registration.scope).href.replaceAll('&', '&amp;');
  const html = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<title>Not saved for offline</title>
<main style="max-width:30rem;margin:2rem auto;padding:1rem;font:1.125rem/1.6 Georgia,serif">
<h1>This page isn’t saved on this device</h1>
<p>The site can’t be reached. When it can, the button at the foot of any page saves all of it.</p>
<p><a href="${root}">Front page</a> · <a href="${root}search/">Search</a></p></main>`;
  return new Response(html, { status: 503, headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}
