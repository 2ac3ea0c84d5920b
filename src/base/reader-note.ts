import * as routes from './routes.ts';
import { fragmentFor, looksLikeKey } from './door.ts';

// The service worker has the key. Pages keep a note of whose it is, as they can't always wait to ask.

function noteKey(root: string): string {
  return `questcrier:${new URL(root).pathname}:reader`;
}

/** Whose edition this device holds of the site at `root`. */
export function notedReader(root: string): string | undefined {
  try {
    return localStorage[noteKey(root)];
  } catch {
    return undefined;
  }
}

export function noteReader(root: string, reader: string | undefined): void {
  try {
    if (reader) localStorage[noteKey(root)] = reader;
    else localStorage.removeItem(noteKey(root));
  } catch {
    // The note is made again from the worker's next answer.
  }
}

/** A hard reload passes the worker by, and shows what everyone gets. This opens the reader's own page in its place. */
export function reopenThroughDoor(root: string): void {
  const { href, hash } = location;
  const isInvitation = href === root + hash && looksLikeKey(hash);
  location.replace(root + routes.door.slice(1) + (isInvitation ? hash : fragmentFor(root, href)));
}
