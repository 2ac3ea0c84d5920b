/** How a search reaches its files, by their names in the search folder. */
export interface Source {
  read(name: string): Promise<ArrayBuffer>;
  /** Imports Pagefind's runtime. */
  runtime(): Promise<unknown>;
}

/** The files of one index. Each is read once, unless reading it fails. */
export class Shelf {
  readonly #source: Source;
  readonly #files = new Map<string, Promise<ArrayBuffer>>();

  constructor(source: Source) {
    this.#source = source;
  }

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

  /** Starts on a file that will be needed. A failure is met again by whoever needs it. */
  fetchAhead(name: string): void {
    void this.bytes(name);
  }
}
