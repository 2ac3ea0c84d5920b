import type { Address } from './model.ts';

/** A file of the site that is not one of Astro's pages. Its content is made only when asked for. */
export interface SiteFile {
  address: Address;
  content(): Promise<string | Uint8Array>;
}
