import { brokenQuery, keyIn, looksLikeKey, pageInFragment } from '../../../base/door.ts';
import { noteReader } from '../../../base/reader-note.ts';
import * as routes from '../../../base/routes.ts';
import { findRoot, hasWorker, knock, startWorker } from './reach.ts';
import { onSubmit, part, show } from './show.ts';

// The door's script. It hands a key to the service worker, and sends the reader on to the page that they wanted.

const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
const servedBy = workers?.controller?.scriptURL;
const isPrivate = document.documentElement.hasAttribute('data-private');
const keyName = `key ${location.pathname}`;
const withoutFragment = (url: string): string => url.split('#')[0]!;

/** What this tab remembers through a reload. A browser may forbid that. */
function remember(name: string, value?: string | null): string {
  const key = `questcrier:door:${name}`;
  try {
    if (value === null) sessionStorage.removeItem(key);
    else if (value) sessionStorage.setItem(key, value);
    return sessionStorage.getItem(key) ?? '';
  } catch {
    return value ?? '';
  }
}

function arrive(): void {
  const { hash } = location;
  if (location.search === brokenQuery) {
    history.replaceState(null, '', location.pathname + hash);
    part('retry').onclick = arrive;
    return show('broken');
  }
  if (!looksLikeKey(hash)) return void enter(remember(keyName) || undefined);
  history.replaceState(null, '', withoutFragment(location.href));
  offer(hash);
}

function offer(link: string): void {
  const key = keyIn(link);
  if (key) void enter(key);
  else show('incomplete');
}

async function enter(key?: string): Promise<void> {
  // The key has left the address bar, and must outlast a cut connection.
  remember(keyName, key);
  part('retry').onclick = () => enter(key);
  const link = key ? `${withoutFragment(location.href)}#${key}` : location.href;
  if (!isSecureContext) return show('insecure', { copy: link.replace('http', 'https') });
  if (!workers || !window.DecompressionStream) return show('unsupported', { copy: link });
  // A device that has its key is let in at once as a rule, with nothing shown.
  const slow = setTimeout(() => show('opening'), key ? 0 : 500);
  try {
    await open(key, link);
  } catch (error) {
    if (error instanceof TypeError) show('unreachable');
    else show('unsupported', { copy: link });
  }
  clearTimeout(slow);
}

async function open(key: string | undefined, link: string): Promise<void> {
  const isAtDoor = location.pathname.endsWith(routes.door);
  const root = isAtDoor ? new URL('..', location.href).href : await findRoot();
  if (!root) return show('unreachable');
  const home = isPrivate ? undefined : root;
  const isToPaste = isAtDoor && !location.hash;
  if (!key && (isToPaste || !(await hasWorker(root)))) return show('no-key', { home });

  const { outcome, reader } = await knock(await startWorker(root), key);
  if (outcome !== 'unreachable' && outcome !== 'broken') remember(keyName, null);
  if (['open', 'no-key', 'shut-out'].includes(outcome)) noteReader(root, reader);
  if (outcome !== 'open') return show(outcome, { home });

  const isAtFront = isAtDoor || [root, `${root}index.html`].includes(location.origin + location.pathname);
  if (!isAtFront && !key && servedBy === root + routes.worker.slice(1))
    return show('not-found', { home: root });
  if (isGoingInCircles()) return show('unsupported', { copy: link });
  const page = isAtFront ? (pageInFragment(root, location.hash) ?? root) : location.href;
  if (withoutFragment(page) !== withoutFragment(location.href)) location.replace(page);
  else location.reload();
}

/** A browser can be set to pass its workers by, and then each page that the door leads to is the door again. */
function isGoingInCircles(): boolean {
  const lately = remember('opened')
    .split(' ')
    .filter((time) => Date.now() - Number(time) < 30_000);
  remember('opened', [...lately, Date.now()].join(' '));
  return lately.length > 12;
}

onSubmit('paste', ({ value }) => offer(value));
onSubmit('copy', (field) => {
  field.select();
  navigator.clipboard?.writeText(field.value).catch(() => {});
});
addEventListener('hashchange', arrive);
arrive();
