import { Worker } from 'node:worker_threads';
import { loadEdition } from '../../src/edition/index.ts';
import { searchFiles } from '../../src/search/files.ts';
import * as routes from '../../src/base/routes.ts';
import { Loader } from '../../src/search/query/loader.ts';
import { Searcher } from '../../src/search/query/searcher.ts';

/** A campaign's search files, by their names in the search folder. */
export async function indexOf(root: string, termsInVolume?: number) {
  const files = new Map<string, Buffer>();
  for (const { address, content } of await searchFiles(await loadEdition(root), { termsInVolume }))
    files.set(address.slice(routes.searchFiles.length), Buffer.from(await content()));
  return files;
}

/** Searches these files as a browser would. Those that are `stalled` never arrive. */
export function searcherOf(files: Map<string, Buffer>, stalled?: (name: string) => boolean) {
  const loader = new Loader({
    async download(name, integrity) {
      if (stalled?.(name)) await new Promise(() => {});
      const content = files.get(name);
      if (!content) throw new Error(`${name}: 404`);
      return (await fetch(`data:;base64,${content.toString('base64')}`, { integrity })).arrayBuffer();
    },
    startWorker() {
      const { port1, port2 } = new MessageChannel();
      const thread = new Worker(new URL('worker.ts', import.meta.url), {
        workerData: port2,
        transferList: [port2 as never],
      });
      return Object.assign(port1, { terminate: () => void thread.terminate() });
    },
  });
  return Searcher.open(loader);
}
