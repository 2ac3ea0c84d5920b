import { fixedFiles, partsOf, type Guide } from '../guide.ts';
import { openIndex, type Index } from './postings.ts';

/** How a search reaches its files, by their names in the search folder. */
export interface Source {
  read(name: string): Promise<ArrayBuffer>;
  /** Imports Pagefind's runtime, as a separate module for each number. */
  runtime(copy: number): Promise<unknown>;
}

/** Few enough to be out of the way by the time that a query's own request is answered. */
const partsAtOnce = 2;

/** About 6 MB. A larger index is too much to fetch unasked. */
const mostParts = 1000;

/** The files of one index. It starts at once on all that a first search needs. */
export class Shelf {
  readonly guide: Promise<Guide>;
  readonly index: Promise<Index>;
  /** Whether those files are still on their way. */
  isFilling = true;
  /** How many files of any kind are. */
  awaited = 0;
  readonly #source: Source;
  readonly #files = new Map<string, Promise<ArrayBuffer>>();

  constructor(source: Source) {
    this.#source = source;
    this.guide = this.json<Guide>(fixedFiles.guide);
    this.index = openIndex(
      this.guide,
      (copy) => source.runtime(copy),
      (name) => this.bytes(name),
    );
    const listed = this.guide.then(({ eager }) => Promise.all(eager.map((name) => this.bytes(name))));
    // A failure is reported by whoever needs the file.
    void Promise.allSettled([this.index, listed]).then(() => (this.isFilling = false));
  }

  /** Starts on the parts that a query's two longest words are likely to be in, before Pagefind is there to ask. */
  async anticipate(query: string): Promise<void> {
    const { volumes } = await this.guide;
    const words = query.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
    const longest = words.toSorted((a, b) => b.length - a.length).slice(0, 2);
    const names = longest.flatMap((word) =>
      volumes.flatMap(({ parts }) => parts.findLast(([first]) => first <= word)?.[1] ?? []),
    );
    await Promise.all(names.map((name) => this.bytes(name)));
  }

  /** Fetches the parts of the index that no query has needed yet, for as long as the connection `isFree`. */
  async stock(isFree: () => Promise<boolean>): Promise<void> {
    const parts = partsOf(await this.guide);
    if (parts.length > mostParts) return;
    const left = parts.filter((name) => !this.#files.has(name));
    while (left.length && (await isFree()))
      await Promise.all(left.splice(0, partsAtOnce).map((name) => this.bytes(name)));
  }

  /** Each file is read once, unless reading it fails. */
  bytes(name: string): Promise<ArrayBuffer> {
    let file = this.#files.get(name);
    if (!file) {
      this.awaited++;
      file = this.#source.read(name).finally(() => this.awaited--);
      file.catch(() => this.#files.delete(name));
      this.#files.set(name, file);
    }
    return file;
  }

  async json<Content>(name: string): Promise<Content> {
    return JSON.parse(new TextDecoder().decode(await this.bytes(name)));
  }
}
