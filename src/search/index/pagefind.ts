import { once } from 'node:events';
import { MessageChannel } from 'node:worker_threads';
import { startThread } from '../../base/threads.ts';
import type { Index, Job, SentPage } from './pagefind-thread.ts';

/** Pagefind takes nearly a gigabyte of memory for this many terms, which are about 2,500 pages. */
const usualVolume = 1_250_000;

/**
 * Has Pagefind index each page's terms. A new volume is begun whenever one has `termsInVolume`. All the `pages` are
 * read before this returns its promise, and another thread does the rest.
 */
export async function runPagefind(
  pages: Iterable<SentPage>,
  lang: string,
  termsInVolume = usualVolume,
): Promise<Index> {
  const { port1: sender, port2: receiver } = new MessageChannel();
  const thread = startThread('pagefind-thread', import.meta.url, {
    workerData: { pages: receiver, lang, termsInVolume } satisfies Job,
    transferList: [receiver],
  });
  let index: Index | undefined;
  thread.on('message', (made: Index) => (index = made));
  try {
    for (const page of pages) sender.postMessage(page);
  } finally {
    sender.close();
  }
  await once(thread, 'exit');
  if (!index) throw new Error('Pagefind stopped before the index was made. It may have run out of memory.');
  return index;
}
