import pLimit from 'p-limit';
import type { Progress } from '../../../base/offline-messages.ts';
import * as routes from '../../../base/routes.ts';
import { isIn, revisionOf, type Edition, type ListedFile } from './files.ts';
import { fetchFile, WrongFile } from './host.ts';
import { hasJustCome, recentRevision } from './recent.ts';
import { isStateStored, storeState, type State } from './state.ts';
import * as store from './store.ts';

/** Few enough to leave room for the page that is being read. */
const filesAtOnce = 4;

/** After this many wrong files the host is left alone until the next try. */
const mostWrongFiles = 20;

/** What pages have asked for. */
export interface Wishes {
  /** The names of the open pages and of what they have loaded. */
  inView: string[];
  /** Whether to swap now, complete or not. */
  replace?: boolean;
}

export const progress: Progress = { state: 'checking', unsaved: 0, toGo: 0 };

/** Downloads what the device wants of an edition, and makes that the saved one once all of it has come. */
export async function saveEdition(
  state: State,
  edition: Edition,
  { inView, replace }: Wishes,
  isInterrupted: () => boolean,
): Promise<void> {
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
