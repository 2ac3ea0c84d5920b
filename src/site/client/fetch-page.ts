const pages = new Map<string, Promise<Document | undefined>>();

async function load(url: string): Promise<Document | undefined> {
  const html = await fetch(url)
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  if (html) return new DOMParser().parseFromString(html, 'text/html');
  pages.delete(url);
  return undefined;
}

/** Another page of the site. It is fetched once, unless that fails. */
export function fetchPage(url: string): Promise<Document | undefined> {
  return pages.get(url) ?? pages.set(url, load(url)).get(url)!;
}
