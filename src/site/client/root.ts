import { fragmentFor } from '../../base/door.ts';

/** The URL of the site's root, wherever it is served. Every page links to it in its head. */
function siteRoot(): URL {
  return new URL(document.querySelector<HTMLLinkElement>('link[rel=home]')?.href ?? '/', location.href);
}

/** The URL of an address such as `/rules/falling/`. */
export function siteUrl(address: string): string {
  return new URL(`.${address}`, siteRoot()).href;
}

/** The URL to give someone else for a page. On a reader's device it leads by the door, and tells the host nothing. */
export function sharedUrl(url: string): string {
  const { href } = siteRoot();
  try {
    // This is the note of `base/reader-note.ts`, which is too large for every page.
    if (localStorage[storageKey('reader')]) return href + fragmentFor(href, url);
  } catch {
    // Without storage there is no key.
  }
  return url;
}

/** A name for browser storage that no other campaign on this host shares. */
export function storageKey(name: string): string {
  return `questcrier:${siteRoot().pathname}:${name}`;
}
