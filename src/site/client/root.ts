/** The URL of the site's root, wherever it is served. Every page links to it in its head. */
function siteRoot(): URL {
  return new URL(document.querySelector<HTMLLinkElement>('link[rel=home]')?.href ?? '/', location.href);
}

/** The URL of an address such as `/rules/falling/`. */
export function siteUrl(address: string): string {
  return new URL(`.${address}`, siteRoot()).href;
}

/** A name for browser storage that no other campaign on this host shares. */
export function storageKey(name: string): string {
  return `questcrier:${siteRoot().pathname}:${name}`;
}
