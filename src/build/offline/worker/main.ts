/// <reference lib="webworker" />
import * as routes from '../../../base/routes.ts';
import type { Question, Status } from '../../../base/offline-messages.ts';
import { sealedFolder } from '../../seal/format.ts';
import { stampedRevision } from '../inventory.ts';
import { checkHost } from './check.ts';
import { isIn, isSearchFile, nameOf, type Edition } from './files.ts';
import { respond } from './respond.ts';
import { answerDoor } from './sealed/door.ts';
import { fetchForReader, withoutReferrer } from './sealed/fetch.ts';
import { getHolder, onChangeOfHands } from './sealed/holder.ts';
import { getState, storeState } from './state.ts';
import { clearDevice, progress, resumeUpdate, update } from './update.ts';

declare const self: ServiceWorkerGlobalScope;

/** Milliseconds. Firefox stops a worker a minute after its last event, and Chromium one whose event takes five. */
const longest = { install: 20_000, event: 240_000, answer: 500 };

function within(milliseconds: number, work: Promise<unknown>): Promise<unknown> {
  return Promise.race([work, new Promise((resolve) => setTimeout(resolve, milliseconds))]);
}

function namesOf(urls: string[]): string[] {
  return urls.flatMap((url) => nameOf(url) ?? []);
}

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

/** A page asks again for as long as there is work, and each question gives the worker more time to live. */
async function answer({ urls, comments, action }: Question, port: MessagePort): Promise<void> {
  const state = await getState();
  const savedBefore = state.saved;
  if (action === 'save-all') {
    state.wantsAll = true;
    // With no room for this, there is none for the files either, and the update reports that.
    await storeState(state).catch(() => {});
  }
  const wishes = { inView: namesOf(urls), replace: action === 'replace' };
  const work = action === 'watch' ? resumeUpdate(wishes) : update(wishes);
  // The update may be busy with a large file, and the page needs to know now whether it is out of date.
  if (action !== 'watch') checkHost().catch(() => {});
  await within(longest.answer, work);

  const holder = await getHolder();
  const { saved, newest, outdated } = state;
  const [name = ''] = wishes.inView;
  const isOutdated = outdated.has(stampedRevision(name, comments) ?? '');
  port.postMessage({
    ...progress,
    reader: holder?.list?.reader,
    isShutOut: holder && !holder.list,
    isBehind: saved !== newest,
    isSearchBehind:
      savedBefore !== undefined && savedBefore !== newest && searchOf(savedBefore) !== searchOf(newest),
    hasOtherScripts: wishes.inView.some(
      (name) => isIn(routes.bundle, name) && saved && !saved.files.has(name),
    ),
    page: isOutdated ? (newest?.files.has(name) ? 'changed' : 'withdrawn') : undefined,
  } satisfies Status);
  await within(longest.event, work);
}

function searchOf(edition?: Edition): string {
  return [...(edition?.files.values() ?? [])]
    .flatMap(({ name, key }) => (isSearchFile(name) ? key : []))
    .sort()
    .join();
}

onChangeOfHands(clearDevice);
self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  // A page of Questcrier 0.1 sends no port, and expects no more than that the worker does its job.
  const [port] = event.ports;
  if (port && event.data.door)
    return event.waitUntil(answerDoor(event.data).then((done) => port.postMessage(done)));
  event.waitUntil(port ? answer(event.data, port) : within(longest.event, resumeUpdate({ inView: [] })));
});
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
