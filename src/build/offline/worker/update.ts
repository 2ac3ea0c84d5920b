import pLimit from 'p-limit';
import type { Progress } from '../../../base/offline-messages.ts';
import * as routes from '../../../base/routes.ts';
import { checkEnded, checkHost } from './check.ts';
import { isIn, revisionOf, type Edition, type ListedFile } from './files.ts';
import { fetchFile, NoSite, WrongFile } from './host.ts';
import { hasJustCome, recentRevision } from './recent.ts';
import { dropState, getState, isStateStored, storeState, uncheckedRevision, type State } from './state.ts';
import * as store from './store.ts';

/** Few enough to leave room for the page that is being read. */
const filesAtOnce = 4;

/** After this many wrong files the host is left alone until the next try. */
const mostWrongFiles = 20;

/** What pages have asked for. An update takes it over when it starts. */
interface Wishes {
  /** The names of the open pages and of what they have loaded. */
  inView: string[];
  /** Whether to swap now, complete or not. */
  replace?: boolean;
}

export const progress: Progress = { state: 'checking', unsaved: 0, toGo: 0 };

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
  const fault = await saveEdition(state, edition, wishes).catch((error: Error) => error);
  progress.state = 'checking';
  const failure = await checked;
  // The site may have been deployed again meanwhile.
  if (fault instanceof WrongFile && !failure) await checkHost().catch(() => {});
  if (state.newest !== edition) waiting ??= wishes;
  else if (failure ?? fault) throw failure ?? fault;
}

async function saveEdition(state: State, edition: Edition, { inView, replace }: Wishes): Promise<void> {
  const read = new Set([...inView, ...(await store.recentNames())]);
  let held = await store.keysIn(store.cacheNames.files);
  const unchecked = await store.keysIn(store.cacheNames.unchecked);
  const wasSaved = ({ name }: ListedFile): boolean => {
    const key = state.saved?.files.get(name)?.key ?? '';
    return held.has(key) || unchecked.has(key);
  };
  const files = [...edition.files.values()];
  const first = files.filter(({ name }) => read.has(name));
  const rest = files.filter((file) => state.wantsAll || file.isEssential || wasSaved(file));
  const wanted = [...new Set([...first, ...rest])];
  const measure = (): ListedFile[] => {
    const missing = wanted.filter(({ key }) => !held.has(key));
    progress.unsaved = sizeOf(files.filter(({ key }) => !held.has(key)));
    progress.toGo = sizeOf(missing);
    return missing;
  };

  const missing = measure();
  if (replace) {
    state.saved = edition;
    await caches.delete(store.cacheNames.recent);
  }
  await removeUnlisted(state, held);
  if (replace) await storeState(state);
  if (missing.length > 0) {
    progress.state = 'saving';
    // A page that asks for more interrupts this, and the next update carries on.
    const isInterrupted = (): boolean => Boolean(waiting ?? clearing) || state.newest !== edition;
    await download(missing, isInterrupted);
    if (isInterrupted()) return;
    // The browser may have cleared the caches meanwhile, so only they can say what is saved.
    held = await store.keysIn(store.cacheNames.files);
  }
  const lacking = measure();
  if (lacking.some((file) => !file.isOptional)) throw new DOMException('Cleared', 'QuotaExceededError');
  if (state.saved !== edition || !(await isStateStored())) {
    await keepScripts(state.saved, edition);
    // This is the swap.
    await storeState({ ...state, saved: edition });
    state.saved = edition;
  }
  await removeUnlisted(state, held);
  for (const file of first)
    if (held.has(file.key) && !(await mayBeAhead(state, file))) await store.removeRecent([file.name]);
  if (lacking.length > 0) throw new WrongFile(lacking[0]!.name);
}

/** A page of the old edition that is still open may yet want its calculator. */
async function keepScripts(old: Edition | undefined, edition: Edition): Promise<void> {
  for (const [name, file] of old?.files ?? []) {
    const script = isIn(routes.bundle, name) && !edition.files.has(name) && (await store.readSaved(file));
    if (script) await store.writeRecent(name, script);
  }
}

/** Whether the host has sent a version of this page that its inventory has yet to list. */
async function mayBeAhead({ outdated }: State, { name, revision }: ListedFile): Promise<boolean> {
  const justRead = (await recentRevision(name)) ?? revision;
  return justRead !== revision && !outdated.has(justRead) && hasJustCome(name);
}

async function download(files: ListedFile[], isInterrupted: () => boolean): Promise<void> {
  const wrong: WrongFile[] = [];
  let failure: unknown;
  await pLimit(filesAtOnce).map(files, async (file) => {
    if (isInterrupted() || failure || wrong.length >= mostWrongFiles) return;
    try {
      const body = (await copyOnDevice(file)) ?? (await fetchFile(file));
      await store.writeSaved(file, body);
      progress.unsaved -= file.size;
      progress.toGo -= file.size;
    } catch (error) {
      if (!(error instanceof WrongFile)) failure ??= error;
      else if (!file.isOptional) wrong.push(error);
    }
  });
  if (failure ?? wrong[0]) throw failure ?? wrong[0];
}

async function copyOnDevice(file: ListedFile): Promise<Blob | undefined> {
  for (const response of await Promise.all([store.readRecent(file.name), store.readSaved(file)])) {
    const body = await response?.blob();
    if (body && (await revisionOf(file.name, body)) === file.revision) return body;
  }
  return undefined;
}

/** Deletes the files that belong to neither the saved edition nor the newest. */
async function removeUnlisted({ saved, newest }: State, held: Set<string>): Promise<void> {
  const listed = new Set(
    [saved, newest].flatMap((edition) => [...edition!.files.values()].map(({ key }) => key)),
  );
  await store.removeSaved([...held].filter((key) => !listed.has(key)));
  if (saved === newest) await caches.delete(store.cacheNames.unchecked);
}

function sizeOf(files: ListedFile[]): number {
  return files.reduce((sum, { size }) => sum + size, 0);
}
