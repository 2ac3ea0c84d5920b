import { Loader } from '../../search/query/loader.ts';
import type { Loaders } from './connection.ts';
import { download } from './download.ts';
// Inline, since a file of its own would cost a round trip.
import PagefindWorker from './worker.ts?worker&inline';

function siteLoader(cache: RequestCache): Loader {
  return new Loader({
    download: (name, integrity) => download(name, { cache, integrity }),
    startWorker: () => new PagefindWorker(),
  });
}

/** This module is small and arrives first, so Pagefind is starting while the rest of the script loads. */
export const loaders: Loaders = { first: siteLoader('default'), afresh: () => siteLoader('reload') };
