/** A file of the site that is not one of Astro's pages. Its content is made only when asked for. */
export interface SiteFile {
  /** From the site's root, and not percent-encoded. */
  address: string;
  content(): Promise<string | Uint8Array>;
}
