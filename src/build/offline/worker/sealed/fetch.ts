import { fragmentFor } from '../../../../base/door.ts';
import { memoize } from '../../../../base/lazy.ts';
import * as routes from '../../../../base/routes.ts';
import type { ReaderList } from '../../../seal/format.ts';
import { isIn, root, urlOf } from '../files.ts';
import { getHolder, refreshHolder, type Holder } from './holder.ts';
import { responseOf } from './pieces.ts';

declare const self: ServiceWorkerGlobalScope;

interface Wanted {
  /** The page's request, if the worker is not asking for itself. */
  request?: Request;
  clientId?: string;
  /** Whether it must be today's. */
  isFresh: boolean;
  priority?: RequestPriority;
  /** Asks the host for the file by its own name. */
  inTheClear(): Promise<Response>;
}

const byTheDoor = (url: string): string => root.href + fragmentFor(root.href, url);
const topOf = (name: string): string => name.split('/')[0]!;

const indexOf = memoize(({ files }: ReaderList) => ({
  files: new Map(files.map((file) => [file[0], file])),
  tops: new Set(files.map(([name]) => topOf(name))),
}));

/**
 * Stands in for the host, as if it held the edition of the reader whose key this device has. The rest of the worker
 * need not know what is sealed. It throws `BrokenSeal` for a file that is not as the build made it.
 */
export async function fetchForReader(name: string, wanted: Wanted): Promise<Response> {
  const known = await getHolder();
  if (!known || isIn(routes.door, name) || `/${name}` === routes.catalogue) return wanted.inTheClear();
  // The file is fetched while the list is checked, so that a page costs one round trip as a rule.
  const isKnown = !known.isPrivate || (known.list && indexOf(known.list).files.has(name));
  const early = isKnown ? answer(name, known, wanted) : undefined;
  const settled = early?.catch(() => undefined);
  if (!wanted.isFresh && (await settled)?.ok) return early!;
  let holder = await refreshHolder();
  // A list that was already on its way may be from before the deploy that took this file away.
  if (holder === known && early && !(await settled)) holder = await refreshHolder();
  if (holder === known && early) return early;
  return holder ? answer(name, holder, wanted) : wanted.inTheClear();
}

async function answer(name: string, { list, isPrivate }: Holder, wanted: Wanted): Promise<Response> {
  const { request, inTheClear } = wanted;
  if (!list) {
    if (!isPrivate || name === '') return inTheClear();
    if (request?.mode === 'navigate') return Response.redirect(byTheDoor(request.url));
    // A page from the saved copy may have been shown just before, and now can't even get its scripts.
    const page = wanted.clientId && (await self.clients.get(wanted.clientId));
    if (page && page.type === 'window' && page.url.startsWith(root.href))
      (page as WindowClient).navigate(byTheDoor(page.url)).catch(() => {});
    return new Response(null, { status: 403 });
  }
  const { files, tops } = indexOf(list);
  const file = files.get(name);
  if (file) return responseOf(file, wanted);
  if (request && files.has(`${name}/`))
    return Response.redirect(urlOf(`${name}/`) + new URL(request.url).search);
  // A private site's host is told no names. But a folder that the site doesn't have may be another site's.
  const isOurs = tops.has(topOf(name)) || /^[^/]*\.[^/]*$/.test(name);
  const notFound = isPrivate && isOurs && files.get(routes.notFound.slice(1));
  return notFound ? responseOf(notFound, { status: 404 }) : inTheClear();
}

/** Keeps a reader's page from naming itself in the few requests that reach the host, such as for the worker's script. */
export async function withoutReferrer({ mode }: Request, response: Response): Promise<Response> {
  const { body, status } = response;
  if (mode !== 'navigate' || !body || !(await getHolder())) return response;
  const headers = new Headers(response.headers);
  headers.set('Referrer-Policy', 'strict-origin');
  return new Response(body, { status, headers });
}
