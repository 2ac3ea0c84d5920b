import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { catalogueEntry, type CatalogueEntry } from './catalogue.ts';

/** Writes and hashes a site's files on a thread of its own, while the next pages are printed. */
export class Scribe {
  readonly #thread: Worker;
  /** Those who wait for a file, in the order that the thread takes them. */
  readonly #waiting: PromiseWithResolvers<CatalogueEntry>[] = [];
  #failure: unknown;

  constructor(folder: string) {
    this.#thread = new Worker(new URL(import.meta.url), { workerData: { scribeFolder: folder } })
      .on('message', (entry: CatalogueEntry) => this.#waiting.shift()?.resolve(entry))
      .on('error', (error) => {
        this.#failure = error;
        for (const { reject } of this.#waiting.splice(0)) reject(error);
      });
  }

  async write(path: string, content: string | Uint8Array): Promise<CatalogueEntry> {
    if (this.#failure) throw this.#failure;
    const written = Promise.withResolvers<CatalogueEntry>();
    this.#waiting.push(written);
    this.#thread.postMessage([path, content]);
    return written.promise;
  }

  async dismiss(): Promise<void> {
    await this.#thread.terminate();
  }
}

if (workerData?.scribeFolder) {
  parentPort?.on('message', ([path, content]: [string, string | Uint8Array]) => {
    const file = join(workerData.scribeFolder, path);
    const bytes = typeof content === 'string' ? Buffer.from(content) : content;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
    parentPort?.postMessage(catalogueEntry(path, bytes));
  });
}
