import { once } from 'node:events';
import { MessageChannel } from 'node:worker_threads';
import { startThread } from '../../base/threads.ts';
import { suffixes } from '../term-format.ts';
import type { Bundle } from './bundle.ts';
import type { Message } from './pagefind-thread.ts';

/** Pagefind takes nearly a gigabyte of memory for this many terms, which are about 2,500 pages. */
const usualVolume = 1_250_000;

/**
 * Has Pagefind index each page's terms, and gives the files of each volume. A new volume is begun whenever one has
 * `termsInVolume`. All the `pages` are read before this returns its promise, and another thread does the rest.
 */
export async function runPagefind(pages: Iterable<string[]>, termsInVolume = usualVolume): Promise<Bundle[]> {
  const { port1: sender, port2: receiver } = new MessageChannel();
  const thread = startThread('pagefind-thread', import.meta.url, {
    workerData: receiver,
    transferList: [receiver],
  });
  const volumes: Bundle[] = [];
  thread.on('message', (bundle: Bundle) => volumes.push(bundle));
  const send = (message: Message): void => sender.postMessage(message);

  try {
    let count = 0;
    for (const terms of pages) {
      // Every page must be in the index, and Pagefind leaves out one that has no words.
      const content = terms.length ? terms : [suffixes.prose.repeat(2)];
      send(content.join(' '));
      count += content.length;
      if (count < termsInVolume) continue;
      send(null);
      count = 0;
    }
    if (count > 0) send(null);
  } finally {
    sender.close();
  }
  const [code] = await once(thread, 'exit');
  if (code !== 0)
    throw new Error('Pagefind stopped before the index was made. It may have run out of memory.');
  return volumes;
}
