/// <reference lib="webworker" />
import { sealedFolder } from '../../seal/format.ts';
import { answer } from './answer.ts';
import { nameOf, namesOf } from './files.ts';
import { respond } from './respond.ts';
import { answerDoor } from './sealed/door.ts';
import { fetchForReader, withoutReferrer } from './sealed/fetch.ts';
import { onChangeOfHands } from './sealed/holder.ts';
import { clearDevice, resumeUpdate, update } from './update.ts';
import { within } from './within.ts';

declare const self: ServiceWorkerGlobalScope;

/** Milliseconds. Firefox stops a worker a minute after its last event, and Chromium one whose event takes five. */
const longest = { install: 20_000, event: 240_000 };

/** The first worker starts saving at once. A later one leaves the caches alone until the one before it has gone. */
async function install(): Promise<void> {
  if (!self.registration.active) {
    const pages = await self.clients.matchAll({ includeUncontrolled: true });
    const inView = namesOf(pages.map(({ url }) => url));
    // A reader is waiting at the door, for another edition than everyone's.
    if (!inView.includes(sealedFolder)) await within(longest.install, update({ inView }));
  }
  await self.skipWaiting();
}

/** A page asks again for as long as there is work, and each message gives the worker more time to live. */
async function onMessage({ data, ports: [port] }: ExtendableMessageEvent): Promise<void> {
  // A page of Questcrier 0.1 sends no port, and expects no more than that the worker does its job.
  if (!port) await resumeUpdate({ inView: [] });
  else if (data.door) port.postMessage(await answerDoor(data));
  else await answer(data, port);
}

onChangeOfHands(clearDevice);
self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(within(longest.event, onMessage(event))));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const name = nameOf(request.url);
  if (name === undefined) return;
  if (request.method === 'GET')
    event.respondWith(respond(event, name).then((found) => withoutReferrer(request, found)));
  // The 404 page looks for the site's root in this way, and must not tell a private site's host where it is.
  if (request.method === 'HEAD')
    event.respondWith(fetchForReader(name, { isFresh: false, inTheClear: () => fetch(request) }));
});
