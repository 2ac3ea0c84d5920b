import { fileNameOf } from '../../base/address.ts';
import type { LatestIssue } from '../../base/offline-messages.ts';
import * as routes from '../../base/routes.ts';

// What a build publishes for the service worker. Both of them import this.

/** A few bytes that a device fetches on every visit: the revision of the inventory, as a `Pointer`. */
export const pointerName = fileNameOf(routes.offlinePointer);
export const inventoryName = fileNameOf(routes.offlineInventory);

export interface Pointer {
  revision: string;
}

export interface Inventory {
  /** Each file's address without its first slash, a hash of its content, and its size. The most needed come first. */
  files: [name: string, revision: string, size: number][];
  /** How many of the first files are saved without being asked for. */
  essential: number;
  /** The GM's own files, which a host may refuse or rewrite. An edition is usable without them. */
  optional: string[];
  /** The newest issue of each series. */
  latest: LatestIssue[];
}

/** A revision is this many hexadecimal digits of a SHA-256 hash. */
export const revisionLength = 10;

/**
 * The comment that ends each page. A page is recognised by this and not by its hash, because some hosts add their
 * own markup to pages.
 */
export function pageStamp(name: string, revision: string): string {
  return `<!--questcrier /${encodeURI(name)} ${revision}-->`;
}

/** The revision that a page is stamped with. Another campaign's page, in a folder of this site, has none. */
export function stampedRevision(name: string, html: string): string | undefined {
  const start = pageStamp(name, '').replace(/-->$/, '');
  const index = html.lastIndexOf(start);
  return index < 0 ? undefined : html.slice(index + start.length, index + start.length + revisionLength);
}

/** What the worker calls a file of the site's folder: its address without the first slash. */
export function nameOfFile(path: string): string {
  return path.replace(/(^|\/)index\.html$/, '$1');
}

export function isPage(name: string): boolean {
  return name === '' || name.endsWith('/');
}
