/** What the service worker is told about the site. It is part of the worker's file, so a new site is a new worker. */
export interface Inventory {
  /** Each file's address without its first slash, a hash of its content, and its size. */
  files: [name: string, revision: string, size: number][];
  /** How many of the first files are saved without being asked for. */
  essential: number;
}
