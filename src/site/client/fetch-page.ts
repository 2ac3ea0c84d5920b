const pages = new Map<string, Promise<Document | undefined>>();

async function load(url: string): Promise<Document | undefined> {
  const html = await fetch(url)
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  // A service worker has the page from now on, and knows when it changes.
  if (!html || navigator.serviceWorker?.controller) pages.delete(url);
  return html ? new DOMParser().parseFromString(html, 'text/html') : undefined;
}

/** Another page of the site. The host is asked for it once, unless that fails. */
export function fetchPage(url: string): Promise<Document | undefined> {
  return pages.get(url) ?? pages.set(url, load(url)).get(url)!;
}
