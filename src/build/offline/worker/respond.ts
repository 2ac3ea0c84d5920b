import { createPartialResponse } from 'workbox-range-requests';
import { BrokenSeal } from '../../seal/format.ts';
import { isPage, stampedRevision } from '../inventory.ts';
import { checkHost } from './check.ts';
import { isImmutable, isSearchFile } from './files.ts';
import { fetchFile } from './host.ts';
import { brokenPage, notSaved, withdrawn } from './messages.ts';
import { fetchForReader } from './sealed/fetch.ts';
import { getState, type State } from './state.ts';
import { readRecent, readSaved, removeRecent, removeSaved, writeRecent } from './store.ts';
import { update } from './update.ts';

/** Milliseconds to wait for a poor connection before showing the device's copy. */
const patience = 4000;

/** Answers a request for something in the site's folder. What the host sends never enters the saved edition here. */
export async function respond(event: FetchEvent, name: string): Promise<Response> {
  const { request } = event;
  const state = await getState().catch(() => undefined);
  if (!state) return fetch(request);
  const copy = await copyOf(state, name).catch(() => undefined);
  const fromDevice = async (): Promise<Response> =>
    request.headers.has('Range') ? createPartialResponse(request, copy!) : copy!;

  // Search's files only work together, so a few of a newer edition's would be no use once the signal had gone.
  if (copy && (isImmutable(name) || isSearchFile(name)) && request.cache !== 'reload') return fromDevice();

  const fromHost = isPage(name) ? fetchPage(event, name, state) : fetchOther(event, name, state);
  event.waitUntil(fromHost.catch(() => {}));
  const explain = (error: unknown): Response =>
    error instanceof BrokenSeal ? brokenPage(request) : notSaved(state, name);
  if (!copy) return request.mode === 'navigate' ? fromHost.catch(explain) : fromHost;
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, patience));
  const response = await Promise.race([fromHost.catch(() => undefined), late]);
  return response && response.status < 500 && response.status !== 429 ? response : fromDevice();
}

/** The saved edition's copy. If it has none, then one that was just read, or a part of the edition on its way. */
async function copyOf({ saved, newest }: State, name: string): Promise<Response | undefined> {
  const copy = (await readSaved(saved?.files.get(name))) ?? (await readRecent(name));
  return copy ?? (isPage(name) ? undefined : readSaved(newest?.files.get(name)));
}

async function fetchPage(event: FetchEvent, name: string, state: State): Promise<Response> {
  const response = await fetchRequest(event, name, true);
  const saved = state.saved?.files.get(name);
  if (response.status === 404 || response.status === 410) {
    await removeRecent([name]).catch(() => {});
    if (saved) event.waitUntil(removeSaved([saved.key]).then(() => update({ inView: [name] })));
  }
  const isHtml = response.headers.get('Content-Type')?.includes('html');
  if (response.status !== 200 || !isHtml) return response;

  const revision = stampedRevision(name, await response.clone().text());
  if (!revision) return response;
  // Either the GM has brought the old text back, or a cache on the way still has it.
  if (state.outdated.has(revision)) await checkHost().catch(() => {});
  if (state.outdated.has(revision)) {
    const current = state.newest?.files.get(name);
    if (!current) return withdrawn();
    return (
      (await readSaved(current)) ??
      fetchFile(current).then(
        (body) => new Response(body),
        () => response,
      )
    );
  }
  if (revision !== saved?.revision || !(await readSaved(saved))) await writeRecent(name, response.clone());
  return response;
}

async function fetchOther(event: FetchEvent, name: string, { saved, newest }: State): Promise<Response> {
  const { request } = event;
  const isNamedPlainly = saved?.files.has(name) && !isImmutable(name) && !isSearchFile(name);
  // The pictures and scripts of a new page may come before the inventory that lists them.
  const isOurs = newest?.files.has(name) || isImmutable(name);
  const mustBeFresh = isNamedPlainly || request.mode === 'navigate';
  const response = await fetchRequest(event, name, mustBeFresh);
  if (isOurs && response.status === 200) event.waitUntil(writeRecent(name, response.clone()));
  return response;
}

function fetchRequest({ request, clientId }: FetchEvent, name: string, isFresh: boolean): Promise<Response> {
  const inTheClear = (): Promise<Response> =>
    fetch(isFresh ? new Request(request, { cache: 'no-cache' }) : request);
  return fetchForReader(name, { request, clientId, isFresh, inTheClear });
}
