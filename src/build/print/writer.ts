import { once } from 'node:events';
import pLimit from 'p-limit';
import type { Address } from '../../base/address.ts';
import { startThread } from '../../base/threads.ts';
import type { SiteFile } from '../../edition/site-file.ts';
import type { MadeFile } from '../catalogue.ts';
import type { Job } from './writer-thread.ts';

/** Ways to print pages, by their addresses. */
export type Printers = Map<Address, () => Promise<ArrayBuffer>>;

export interface Writer {
  pages(folder: string, printers: Printers): Promise<MadeFile[]>;
  files(folder: string, files: SiteFile[]): Promise<MadeFile[]>;
}

/** How many are made ahead of the thread: enough to keep it busy, and sharp too, which resizes pictures. */
const atOnce = 16;

/** Lends `work` a thread that writes a site's files. Nothing is written after it ends, even by failing. */
export async function withWriter<Result>(work: (writer: Writer) => Promise<Result>): Promise<Result> {
  const thread = startThread('writer-thread', import.meta.url);
  const waiting: ((made: MadeFile) => void)[] = [];
  thread.on('message', (made: MadeFile) => waiting.shift()!(made));
  const write = (job: Job): Promise<MadeFile> =>
    new Promise((resolve) => {
      waiting.push(resolve);
      thread.postMessage(job, 'page' in job ? [job.page] : []);
    });
  const [pagesInTurn, filesInTurn] = [pLimit(atOnce), pLimit(atOnce)];
  const writer: Writer = {
    pages: (folder, printers) =>
      pagesInTurn.map(printers, async ([address, print]) => write({ folder, address, page: await print() })),
    files: (folder, files) =>
      filesInTurn.map(files, async (file) =>
        write({ folder, address: file.address, content: await file.content() }),
      ),
  };
  try {
    const failure = once(thread, 'error').then(([error]) => Promise.reject(error));
    return await Promise.race([work(writer), failure]);
  } finally {
    pagesInTurn.clearQueue();
    filesInTurn.clearQueue();
    await thread.terminate();
  }
}
