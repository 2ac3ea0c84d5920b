import type { Guide } from '../../search/guide.ts';
import { Searcher } from '../../search/query/searcher.ts';
import { firstShelf, siteShelf } from './site-shelf.ts';

export type WithSearcher = <Result>(job: (searcher: Searcher) => Promise<Result>) => Promise<Result>;

/** Opens the site's search, and opens it afresh after any failure. */
export function connect(onOpen: (guide: Guide) => void): WithSearcher {
  let failures = 0;
  let current: Promise<Searcher> | undefined;

  function open(): Promise<Searcher> {
    if (!current) {
      current = Searcher.open(failures ? siteShelf(failures) : firstShelf);
      // The job that meets a failure reports it.
      current.then(
        ({ guide }) => onOpen(guide),
        () => {},
      );
    }
    return current;
  }

  const attempt: WithSearcher = async (job) => {
    const used = open();
    try {
      return await job(await used);
    } catch (error) {
      if (current === used) [current, failures] = [undefined, failures + 1];
      throw error;
    }
  };

  void open();
  // A first failure may only mean that the site has been published anew.
  return (job) => attempt(job).catch(() => attempt(job));
}
