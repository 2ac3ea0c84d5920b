import { askWorker, type DoorAnswer } from '../../../base/offline-messages.ts';
import { notedReader } from '../../../base/reader-note.ts';
import * as routes from '../../../base/routes.ts';

/** Milliseconds. The worker may have to fetch a large site's list first. */
const longestWait = 90_000;

/** The site's URL: the nearest folder that has sealed files, since a host shows the door at any depth. */
export async function findRoot(): Promise<string | undefined> {
  for (let folder = new URL('.', location.href); ; folder = new URL('..', folder)) {
    const response = await fetch(new URL(`.${routes.sealedLists}`, folder), { cache: 'no-cache' });
    const found = await response.json().catch(() => undefined);
    if (found?.lists) return folder.href;
    if (folder.pathname === '/') return undefined;
  }
}

export async function hasWorker(root: string): Promise<boolean> {
  return (await navigator.serviceWorker.getRegistration(root))?.scope === root;
}

/** The site's worker, once it is at work. A device may still have one from before the site had readers. */
export async function startWorker(root: string): Promise<ServiceWorker> {
  const known = await navigator.serviceWorker.getRegistration(root);
  const registration =
    known?.scope === root ? known : await navigator.serviceWorker.register(root + routes.worker.slice(1));
  if (registration.active && !notedReader(root)) await registration.update().catch(() => {});
  for (;;) {
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    if (!worker) throw new TypeError('The worker could not be fetched.');
    if (worker.state === 'activated') return worker;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** Has the worker open the edition of this key, or of the key that it holds. */
export async function knock(worker: ServiceWorker, key: string | undefined): Promise<DoorAnswer> {
  return (
    (await askWorker<DoorAnswer>(worker, { door: 'open', key }, longestWait)) ?? { outcome: 'unreachable' }
  );
}
