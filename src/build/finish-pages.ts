import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import * as routes from '../base/routes.ts';
import { rejoinBundlerWords } from './astro/bundler-words.ts';
import { catalogueEntry, type MadeFile } from './catalogue.ts';
import { stampPage } from './offline/stamp.ts';
import { relativeHtml } from './relative.ts';

/** Fewer pages than this are finished sooner than a thread can start. */
const pagesForAThread = 500;

/**
 * Rewrites the pages that Astro wrote, with relative addresses and the stamp for offline use. A large site's go to
 * other threads: beside a large edition, so many buffers would keep the garbage collector running.
 */
export async function finishPages(folder: string, names: string[]): Promise<MadeFile[]> {
  if (names.length < pagesForAThread) return names.map((name) => finishPage(folder, name));
  const threads = Math.min(availableParallelism(), 4);
  const shares = Object.values(Object.groupBy(names, (_, index) => index % threads));
  const results = await Promise.allSettled(
    shares.map(async (share): Promise<MadeFile[]> => {
      const thread = new Worker(new URL(import.meta.url), { workerData: { pagesIn: folder, share } });
      return (await once(thread, 'message'))[0];
    }),
  );
  // No thread is still writing when a failure is reported.
  return results.flatMap((result) => {
    if (result.status === 'rejected') throw result.reason;
    return result.value;
  });
}

function finishPage(folder: string, name: string): MadeFile {
  const address = `/${name}`.replace(/\/index\.html$/, '/');
  // Read as Latin-1, a byte to a character: that is much quicker than UTF-8, and writes back the same bytes.
  const html = rejoinBundlerWords(readFileSync(join(folder, name), 'latin1'));
  // A host shows the 404 page at any address, so nothing in it can be relative.
  const relative = address === routes.notFound ? html : relativeHtml(html, address);
  const { bytes, revision } = stampPage(address, Buffer.from(relative, 'latin1'));
  writeFileSync(join(folder, name), bytes);
  return { ...catalogueEntry(name, bytes), revision };
}

if (workerData?.pagesIn) {
  parentPort?.postMessage(workerData.share.map((name: string) => finishPage(workerData.pagesIn, name)));
}
