/** A file of the site that is not one of Astro's pages. Its content is made only when asked for. */
export interface SiteFile {
  /** From the site's root, and not percent-encoded. */
  address: string;
  /** All that it is made from, besides the settings. If that is alike in two editions, it is made once for both. */
  madeFrom?: unknown;
  content(): Promise<string | Uint8Array>;
}
