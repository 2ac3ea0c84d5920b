import type { Address } from './address.ts';

// Links to a sealed site lead to its front page, and say the rest in the fragment, which a browser keeps from the host.

/** A reader's key is 128 random bits, in hexadecimal, which no chat program takes for formatting. */
export const keyPattern = '[\\da-f]{32}';

/** The link that opens a reader's edition. `url` is the site's, and ends in a slash. */
export function invitationLink(url: string, key: string): string {
  return `${url}#${key}`;
}

/**
 * A link to a page, such as `/rules/falling/?feet=20#damage`, for a device that already has a key. It carries no key,
 * and the host never learns which page it is for.
 */
export function doorLink(url: string, address: Address): string {
  const root = new URL(url).href;
  return address === '/' ? url : url + fragmentFor(root, new URL(`.${address}`, url).href);
}

/** The fragment that names the page at the URL `page`, in the site at `root`. */
export function fragmentFor(root: string, page: string): string {
  // A second "#" is not allowed in a URL, and some programs end the link there.
  return `#/${page.slice(root.length).replace(/#|%(?=2[35])/g, encodeURIComponent)}`;
}

/** The URL of the page that a door link's fragment names. It is always inside the site at `url`. */
export function pageInFragment(url: string, fragment: string): string | undefined {
  if (!fragment.startsWith('#/')) return undefined;
  const page = new URL(`.${fragment.slice(1).replace(/%2[35]/g, decodeURIComponent)}`, url).href;
  return page.startsWith(url) ? page : url;
}

/** The key in an invitation, or in a part of one that was pasted. */
export function keyIn(text: string): string | undefined {
  // A mail program may have broken the key over two lines, and a message may go on after it.
  const key = /^(?:\s*[\da-f]){32}(?![\da-z])/i.exec(text.replace(/[^]*(?:#|%23)/y, ''));
  return key?.[0].replace(/\s/g, '').toLowerCase();
}

/** Whether a fragment is a key, or one that was cut short. */
export function looksLikeKey(fragment: string): boolean {
  return /^#[\da-f]{12}/i.test(fragment);
}

/** Has the door say that the page in its fragment was refused. */
export const brokenQuery = '?broken';
