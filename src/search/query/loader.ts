import { proxy, wrap, type Endpoint } from 'comlink';
import { partHeader, type Engine, type Part } from '../engine.ts';
import { fixedFiles, type Guide } from '../guide.ts';
import type { Hits, PagefindWorker } from './pagefind.ts';

/** What a search needs from the browser, or from whatever stands in for one. */
export interface Platform {
  /** Fetches a file of the search folder. It fails if the file doesn't have the `integrity` given. */
  download(name: string, integrity?: string): Promise<ArrayBuffer>;
  /** A new worker that exposes `pagefindWorker`. */
  startWorker(): Endpoint & { terminate(): void };
}

/** About 6 MB. A larger index is too much to fetch unasked. */
const mostParts = 200;

/** Fetches the files of a site's search, each once, and runs Pagefind on them. It starts as soon as it is made. */
export class Loader {
  readonly guide: Promise<Guide>;
  /** Whether the files that any first search needs are still on their way. */
  isStarting = true;
  /** How many files are on their way. */
  pending = 0;
  readonly #platform: Platform;
  readonly #engine: Promise<Engine>;
  readonly #search: Promise<PagefindWorker['search']>;
  readonly #files = new Map<string, Promise<ArrayBuffer>>();
  readonly #stopping = new AbortController();

  constructor(platform: Platform) {
    this.#platform = platform;
    this.guide = this.json<Guide>(fixedFiles.guide);
    this.#engine = this.json<Engine>(fixedFiles.engine);
    this.#search = this.#startPagefind();
    const rest = Promise.all([this.guide, this.#parts()]).then(([{ isSmall, vocabulary }, parts]) =>
      Promise.all(isSmall ? [this.bytes(vocabulary), ...parts.map((part) => this.#part(part))] : []),
    );
    // A failure is reported by the search that needs the file.
    void Promise.allSettled([this.#search, rest]).then(() => (this.isStarting = false));
  }

  /** Asks Pagefind for one term, once it has started. */
  async search(term: string): Promise<Hits> {
    return (await this.#search)(term);
  }

  /** Ends Pagefind's worker. Searches that are under way or come later fail with `reason`. */
  stop(reason: unknown): void {
    this.#stopping.abort(reason);
  }

  /** Fetches the rest of the index, one part at a time so as not to hold up a query, for as long as it `isWanted`. */
  async readAllParts(isWanted: () => Promise<boolean>): Promise<void> {
    const parts = await this.#parts();
    if (parts.length > mostParts) return;
    for (const part of parts.filter(({ name }) => !this.#files.has(name))) {
      if (!(await isWanted())) return;
      await this.#part(part);
    }
  }

  /** A file that failed to load is fetched again when it is next asked for. */
  bytes(name: string, integrity?: string): Promise<ArrayBuffer> {
    let file = this.#files.get(name);
    if (!file) {
      this.pending++;
      file = this.#platform.download(name, integrity).finally(() => this.pending--);
      file.catch(() => this.#files.delete(name));
      this.#files.set(name, file);
    }
    return file;
  }

  async json<Content>(name: string): Promise<Content> {
    return JSON.parse(new TextDecoder().decode(await this.bytes(name)));
  }

  async #part({ name, integrity }: Part): Promise<ArrayBuffer> {
    return (await this.bytes(name, integrity)).slice(partHeader.length);
  }

  async #parts(): Promise<Part[]> {
    return (await this.#engine).volumes.flatMap(({ parts }) => Object.values(parts));
  }

  async #startPagefind(): Promise<PagefindWorker['search']> {
    const worker = this.#platform.startWorker();
    const { signal } = this.#stopping;
    const stopped = new Promise<never>((_, reject) => (signal.onabort = () => reject(signal.reason)));
    stopped.catch(() => worker.terminate());
    worker.addEventListener('error', () => this.stop(new Error("Pagefind's worker failed.")));

    const [guide, engine] = await Promise.all([this.guide, this.#engine]);
    if (guide.engine !== engine.id) throw new Error('The search files are from different builds.');
    const pagefind = wrap<PagefindWorker>(worker);
    // Pagefind would answer without a part that fails to load, so it is stopped before it can.
    const read = (part: Part): Promise<ArrayBuffer> => {
      const file = this.#part(part);
      file.catch((error) => this.stop(error));
      return file;
    };
    await Promise.race([stopped, pagefind.start(engine, proxy(read))]);
    return (term) => Promise.race([stopped, pagefind.search(term)]);
  }
}
