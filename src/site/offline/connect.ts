import * as routes from '../../base/routes.ts';
import { askWorker, newsChannel, type Question, type Status } from '../../base/offline-messages.ts';
import { notedReader, reopenThroughDoor } from '../../base/reader-note.ts';
import { siteUrl } from '../client/root.ts';
import { showNotices } from './notices.ts';
import { button, showProgress } from './progress.ts';

/** Milliseconds. The wait before another try doubles after each one that fails. */
const wait = { answer: 10_000, firstRetry: 3000, lastRetry: 300_000 };

let worker: ServiceWorker | undefined;
let latest: Status | undefined;
let turn = 0;
let isReaders = false;

/** Keeps the site's service worker at work and the reader informed while the page is open. */
export function connect(active: ServiceWorker | null): void {
  const workers = navigator.serviceWorker;
  const script = siteUrl(routes.worker);
  const use = (candidate: ServiceWorker | null): void => {
    // A campaign in a folder of another is at first controlled by the outer one's worker.
    if (candidate?.scriptURL !== script || candidate === worker) return;
    worker = candidate;
    void follow('update');
  };
  isReaders = Boolean(notedReader(siteUrl(routes.front)));
  if (isReaders) import('./reader.ts').catch(() => {});
  use(workers.controller ?? active);
  workers.addEventListener('controllerchange', () => use(workers.controller));
  addEventListener('online', () => follow('update'));
  new BroadcastChannel(newsChannel(siteUrl(routes.front))).onmessage = () => follow('update');
  // This covers going Back to a page that the browser kept, and unlocking a phone.
  document.addEventListener('visibilitychange', () => document.hidden || follow('update'));
  // This page's search may not be able to read the saved index, but the page that the link leads to can.
  const followSearchLink = (event: Event): void => {
    if (latest?.hasOtherScripts && (event.target as Element).closest('a[data-search]'))
      event.stopPropagation();
  };
  addEventListener('click', followSearchLink, { capture: true });
  button.onclick = () => {
    void navigator.storage?.persist?.();
    void follow(latest?.state === 'no-room' && latest.isBehind ? 'replace' : 'save-all');
  };
}

/** Asks until the saving is done, or until a later call takes over. */
async function follow(action: Question['action']): Promise<void> {
  const myTurn = ++turn;
  for (let retry = wait.firstRetry; worker && myTurn === turn;) {
    const status = await ask(worker, action);
    if (!status || myTurn !== turn) continue;
    if (status.isLocked) return reopenThroughDoor(siteUrl(routes.front));
    latest = status;
    isReaders ||= Boolean(status.reader ?? status.isShutOut);
    if (isReaders) (await import('./reader.ts').catch(() => {}))?.showReader(status, worker);
    showProgress(status);
    showNotices(status, () => follow('dismiss'));
    if (status.state === 'done' || status.state === 'no-room') return;
    action = 'watch';
    if (status.state === 'checking' || status.state === 'saving') continue;
    await new Promise((resolve) => setTimeout(resolve, retry));
    retry = Math.min(retry * 2, wait.lastRetry);
  }
}

/** Nothing if the browser has stopped the worker before it could answer. */
function ask(worker: ServiceWorker, action: Question['action']): Promise<Status | undefined> {
  const urls = [location.href, ...performance.getEntriesByType('resource').map(({ name }) => name)];
  const comments = [...document.childNodes].map((node) =>
    node instanceof Comment ? `<!--${node.data}-->` : '',
  );
  return askWorker<Status>(worker, { urls, comments: comments.join(''), action }, wait.answer);
}
