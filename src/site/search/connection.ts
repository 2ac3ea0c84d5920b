import type { Guide } from '../../search/guide.ts';
import type { Loader } from '../../search/query/loader.ts';
import { Searcher } from '../../search/query/searcher.ts';

export interface Loaders {
  /** The one that is already under way. */
  first: Loader;
  /** Makes one that takes every file from the host, not from the browser's cache. */
  afresh(): Loader;
}

export type WithSearcher = <Result>(job: (searcher: Searcher) => Promise<Result>) => Promise<Result>;

/** Opens the site's search. After any failure it is opened afresh. */
export function connect(loaders: Loaders, onOpen: (guide: Guide) => void): WithSearcher {
  let loader = loaders.first;
  let current: Promise<Searcher> | undefined = open();

  function open(): Promise<Searcher> {
    const opening = Searcher.open(loader);
    // The job that meets a failure reports it.
    opening.then(({ guide }) => onOpen(guide)).catch(() => {});
    return opening;
  }

  const attempt: WithSearcher = async (job) => {
    if (!current) {
      loader = loaders.afresh();
      current = open();
    }
    const used = current;
    try {
      return await job(await used);
    } catch (error) {
      if (current === used) {
        loader.stop(error);
        current = undefined;
      }
      throw error;
    }
  };

  // A first failure may only mean that the site has been published anew.
  return (job) => attempt(job).catch(() => attempt(job));
}
