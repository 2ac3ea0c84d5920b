import { fixedFiles, type Guide } from '../guide.ts';

/** How a search reaches its files, by their names in the search folder. */
export interface Source {
  read(name: string): Promise<ArrayBuffer>;
  /** Imports Pagefind's runtime. */
  runtime(): Promise<unknown>;
}

/** The files of one index. It starts at once on all that a first search needs. */
export class Shelf {
  readonly guide: Promise<Guide>;
  readonly runtime: Promise<unknown>;
  /** Whether those files are still on their way. */
  isFilling = true;
  readonly #source: Source;
  readonly #files = new Map<string, Promise<ArrayBuffer>>();

  constructor(source: Source) {
    this.#source = source;
    this.guide = this.json<Guide>(fixedFiles.guide);
    this.runtime = source.runtime();
    const listed = this.guide.then(({ meta, eager }) =>
      Promise.all([...meta, ...eager].map((name) => this.bytes(name))),
    );
    // A failure is reported by whoever needs the file.
    void Promise.allSettled([this.runtime, this.bytes(fixedFiles.wasm), listed]).then(
      () => (this.isFilling = false),
    );
  }

  /** Each file is read once, unless reading it fails. */
  bytes(name: string): Promise<ArrayBuffer> {
    let file = this.#files.get(name);
    if (!file) {
      file = this.#source.read(name);
      file.catch(() => this.#files.delete(name));
      this.#files.set(name, file);
    }
    return file;
  }

  async json<Content>(name: string): Promise<Content> {
    return JSON.parse(new TextDecoder().decode(await this.bytes(name)));
  }
}
