/** All that Pagefind needs in order to start, in one file, since each of its own would cost a round trip. */
export interface Engine {
  id: string;
  /** The code of `pagefind.js`, as Pagefind wrote it. */
  runtime: string;
  volumes: Volume[];
}

/** One Pagefind index, for a run of pages. Only a very large site, or a reader's, has more than one. */
export interface Volume {
  /** The files that Pagefind starts from, in base64, by its names for them. A later volume omits those that the first has too. */
  files: Record<string, string>;
  /** The parts of the index, which Pagefind asks for as queries need them, by its names for them. */
  parts: Record<string, Part>;
}

/** Starts each published part. Free Neocities looks at a file's first bytes, and refuses what looks like gzip. */
export const partHeader = 'Questcrier\0';

export interface Part {
  /** The name under which it is published. */
  name: string;
  /** Its hash, in the form that `fetch` checks. */
  integrity: string;
  /** A stem near its start, if one is known. It only says what to fetch early. Parts are listed in this order. */
  from?: string;
}
