import { stampedRevision } from '../inventory.ts';
import { checkHost, checkMissing } from './check.ts';
import type { Copy } from './copy.ts';
import { isImmutable, isSearchFile } from './files.ts';
import { fetchFile } from './host.ts';
import { withdrawn } from './messages.ts';
import { tellPages } from './news.ts';
import { fetchForReader } from './sealed/fetch.ts';
import { getState, type State } from './state.ts';
import { readSaved, writeRecent } from './store.ts';

// Passes a page's request on to the host. What it sends is kept as recent, and never enters the saved edition here.

/** `copy` is what the reader is shown if the host is not waited for. */
export async function fetchPage(
  event: FetchEvent,
  name: string,
  state: State,
  copy?: Copy,
): Promise<Response> {
  const response = await fetchRequest(event, name, true);
  if (copy && (response.status === 404 || response.status === 410)) event.waitUntil(checkMissing(name));
  const isHtml = response.headers.get('Content-Type')?.includes('html');
  if (response.status !== 200 || !isHtml) return response;

  const revision = stampedRevision(name, await response.clone().text());
  // Meanwhile the reader may have had the device forget their edition.
  if (!revision || (await getState()) !== state) return response;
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
  if (revision === copy?.revision) return response;
  await writeRecent(name, response.clone());
  if (copy) tellPages();
  return response;
}

export async function fetchOther(
  event: FetchEvent,
  name: string,
  { saved, newest }: State,
): Promise<Response> {
  const isNamedPlainly = saved?.files.has(name) && !isImmutable(name) && !isSearchFile(name);
  // The pictures and scripts of a new page may come before the inventory that lists them.
  const isOurs = newest?.files.has(name) || isImmutable(name);
  const response = await fetchRequest(event, name, isNamedPlainly || event.request.mode === 'navigate');
  if (isOurs && response.status === 200) event.waitUntil(writeRecent(name, response.clone()));
  return response;
}

function fetchRequest({ request, clientId }: FetchEvent, name: string, isFresh: boolean): Promise<Response> {
  const inTheClear = (): Promise<Response> =>
    fetch(isFresh ? new Request(request, { cache: 'no-cache' }) : request);
  return fetchForReader(name, { request, clientId, isFresh, inTheClear });
}
