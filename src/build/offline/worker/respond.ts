import { createPartialResponse } from 'workbox-range-requests';
import { looksLikeKey } from '../../../base/door.ts';
import { BrokenSeal } from '../../seal/format.ts';
import { isPage } from '../inventory.ts';
import { copyOf, type Copy } from './copy.ts';
import { isImmutable } from './files.ts';
import { fetchOther, fetchPage } from './from-host.ts';
import { brokenPage, notSaved } from './messages.ts';
import { getHolder } from './sealed/holder.ts';
import { getState } from './state.ts';
import { arrivalOf } from './store.ts';
import { within } from './within.ts';

/** Milliseconds for which the host may keep the reader from a copy that is on the device. */
const patience = { none: 0, unnoticed: 150, long: 4000, askedFor: 10_000 };

/** Answers a request for something in the site's folder: from the device if it can, and otherwise from the host. */
export async function respond(event: FetchEvent, name: string): Promise<Response> {
  const { request } = event;
  const state = await getState().catch(() => undefined);
  if (!state) return fetch(request);
  const isOpened = request.mode === 'navigate';
  const isReload = request.cache === 'reload' || (isOpened && request.cache === 'no-cache');
  const copy = await copyOf(state, name, isReload).catch(() => undefined);
  const fromDevice = async ({ response }: Copy): Promise<Response> =>
    request.headers.has('Range') ? createPartialResponse(request, response) : response;
  if (copy && !copy.isStale && !isReload && (!isOpened || isImmutable(name))) return fromDevice(copy);

  const fromHost = isPage(name) ? fetchPage(event, name, state, copy) : fetchOther(event, name, state);
  event.waitUntil(fromHost.catch(() => {}));
  const explain = (error: unknown): Response =>
    error instanceof BrokenSeal ? brokenPage(request) : notSaved(state, name);
  if (!copy) return isOpened ? fromHost.catch(explain) : fromHost;
  // A preview, or a roll on another page's table, would pass an old rule off as today's.
  if (!isOpened && isPage(name) && copy.isStale) return fromHost;
  if (isOpened && isReload && copy.isStale && copy.showsNews) {
    // The reader is taking up the offer of a newer version, which an earlier request may bring sooner than this one.
    const response = await answerWithin(patience.askedFor, Promise.race([fromHost, arrivalOf(name)]));
    return response ?? fromDevice((await copyOf(await getState(), name, isReload)) ?? copy);
  }
  const wait = isOpened ? await patienceFor(request, copy, isReload) : patience.long;
  return (wait && (await answerWithin(wait, fromHost))) || fromDevice(copy);
}

/** Nothing if the host is too slow, out of reach or in trouble. */
async function answerWithin(
  wait: number,
  fromHost: Promise<Response | undefined>,
): Promise<Response | undefined> {
  const response = await within(wait, fromHost).catch(() => undefined);
  return response && response.status < 500 && response.status !== 429 ? response : undefined;
}

async function patienceFor({ url }: Request, copy: Copy, isReload: boolean): Promise<number> {
  // The saved front page may be from before the site had readers, and would ignore an invitation.
  const isInvited = looksLikeKey(new URL(url).hash) && !(await getHolder());
  if (!copy.showsNews || isInvited) return patience.long;
  return isReload || copy.isStale ? patience.unnoticed : patience.none;
}
