import { make } from '../client/dom.ts';
import { siteUrl } from '../client/root.ts';

/** Some browsers ask the host for a link with `download`, past the worker. That would give away its name, and fail. */
export async function saveThroughWorker(event: MouseEvent): Promise<void> {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[download]');
  if (!link?.href.startsWith(siteUrl('/'))) return;
  event.preventDefault();
  const response = await fetch(link.href).catch(() => undefined);
  const file = response?.ok && (await response.blob().catch(() => undefined));
  // The worker has a page that says what went wrong.
  if (!file) return location.assign(link.href);
  const name = link.download || decodeURIComponent(link.pathname.split('/').pop()!);
  const copy = make('a', { href: URL.createObjectURL(file), download: name });
  copy.click();
  setTimeout(() => URL.revokeObjectURL(copy.href), 60_000);
}
