import type { Guide } from '../../search/guide.ts';
import { Searcher } from '../../search/query/searcher.ts';
import { firstLoader, siteLoader } from './site-loader.ts';

export type WithSearcher = <Result>(job: (searcher: Searcher) => Promise<Result>) => Promise<Result>;

/** Opens the site's search. After any failure it is opened afresh, from the host rather than the browser's cache. */
export function connect(onOpen: (guide: Guide) => void): WithSearcher {
  let loader = firstLoader;
  let current: Promise<Searcher> | undefined = open();

  function open(): Promise<Searcher> {
    const opening = Searcher.open(loader);
    // The job that meets a failure reports it.
    opening.then(({ guide }) => onOpen(guide)).catch(() => {});
    return opening;
  }

  const attempt: WithSearcher = async (job) => {
    if (!current) {
      loader = siteLoader('reload');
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
