import type { Progress } from '../../../base/offline-messages.ts';
import { checkEnded, checkHost } from './check.ts';
import { NoSite, WrongFile } from './host.ts';
import { progress, saveEdition, type Wishes } from './save.ts';
import { dropState, getState, uncheckedRevision } from './state.ts';
import * as store from './store.ts';

/** What the next update is to do. */
let waiting: Wishes | undefined;
let running: Promise<void> | undefined;
let clearing: Promise<void> | undefined;

/**
 * Brings the device up to date with the host, and reports through `progress`. The browser may stop the worker at any
 * point: the next update starts from whatever is in the caches.
 */
export function update({ inView, replace }: Wishes): Promise<void> {
  if (!running) progress.state = 'checking';
  if (clearing) return clearing.then(() => update({ inView, replace }));
  waiting = { inView: [...inView, ...(waiting?.inView ?? [])], replace: replace || waiting?.replace };
  return (running ??= updateWhileAsked());
}

/** The update under way, or else a new one. */
export function resumeUpdate(wishes: Wishes): Promise<void> {
  return running ?? update(wishes);
}

/** Deletes every saved copy now, and again whatever the work under way has written by the time it stops. */
export function clearDevice(): Promise<void> {
  const clear = (): Promise<void> => store.clear().finally(dropState);
  clearing ??= Promise.all([running, checkEnded()])
    .then(clear)
    .catch(() => {})
    .finally(() => (clearing = undefined));
  return clear();
}

async function updateWhileAsked(): Promise<void> {
  let outcome: Progress['state'] = 'done';
  while (waiting && !clearing) {
    const wishes = waiting;
    waiting = undefined;
    outcome = await updateOnce(wishes).then(() => 'done' as const, outcomeOf);
  }
  progress.state = clearing ? 'checking' : outcome;
  running = undefined;
}

function outcomeOf(error: Error): Progress['state'] {
  if (error instanceof NoSite) return 'no-site';
  if (error instanceof WrongFile) return 'wrong-files';
  return error.name === 'QuotaExceededError' ? 'no-room' : 'no-connection';
}

async function updateOnce(wishes: Wishes): Promise<void> {
  progress.state = 'checking';
  const state = await getState();
  // Without the host, the edition last seen is still measured.
  const checked = checkHost().catch((error: Error) => error);
  // An unfinished download doesn't wait for the answer, or it would stand still while the reader turns pages.
  if (state.saved === state.newest) await checked;
  if (clearing) return;
  const edition = state.newest;
  if (!edition || edition.revision === uncheckedRevision) throw await checked;
  // A page that asks for more interrupts the download, and the next update carries on.
  const isInterrupted = (): boolean => Boolean(waiting ?? clearing) || state.newest !== edition;
  const fault = await saveEdition(state, edition, wishes, isInterrupted).catch((error: Error) => error);
  progress.state = 'checking';
  const failure = await checked;
  // The site may have been deployed again meanwhile.
  if (fault instanceof WrongFile && !failure) await checkHost().catch(() => {});
  if (state.newest !== edition) waiting ??= wishes;
  else if (failure ?? fault) throw failure ?? fault;
}
