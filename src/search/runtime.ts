/** As much of Pagefind's search API as is used. */
export interface Instance {
  search(term: string | null, options?: object): Promise<{ results: { id: string; words: number[] }[] }>;
  /** Fetches the parts of the index that a search for the term would. */
  preload(term: string): Promise<void>;
}

/** Runs the code of `pagefind.js` in this thread. It gets its files from under `basePath`, with the global `fetch`. */
export async function startPagefind(runtime: string, basePath: string): Promise<Instance> {
  const pagefind = await import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(runtime)}`);
  return pagefind.createInstance({ basePath, noWorker: true });
}
