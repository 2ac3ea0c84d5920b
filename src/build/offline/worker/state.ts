import type { LatestIssue } from '../../../base/offline-messages.ts';
import type { Inventory } from '../inventory.ts';
import { editionOf, nameOf, root, type Edition } from './files.ts';
import { cacheNames, keysIn } from './store.ts';

/** All that the worker remembers. It is stored as one record, so one write swaps the editions. */
export interface State {
  /** The edition that is shown with no network. */
  saved?: Edition;
  /** The edition last seen on the host. It is the same object as `saved` unless an update is unfinished. */
  newest?: Edition;
  /** The revisions of pages that have since been changed or withdrawn. */
  outdated: Set<string>;
  /** Whether the reader asked for the whole site. */
  wantsAll: boolean;
  /** The issue that is on offer. */
  newIssue?: LatestIssue;
}

type StoredEdition = Omit<Edition, 'files'>;
interface Stored extends Pick<State, 'wantsAll' | 'newIssue'> {
  saved?: StoredEdition;
  pending?: StoredEdition;
  outdated: string[];
}

/** Stands for an edition whose inventory is unknown. */
export const uncheckedRevision = 'unchecked';

const key = `${root.href}?state=1`;
let loaded: Promise<State> | undefined;

/** The one `State`, which callers change in place and then store. */
export function getState(): Promise<State> {
  return (loaded ??= load().catch((error) => {
    loaded = undefined;
    throw error;
  }));
}

/** For when the caches have been deleted. */
export function dropState(): void {
  loaded = undefined;
}

export async function storeState({ saved, newest, outdated, ...rest }: State): Promise<void> {
  const plain = (edition?: Edition): StoredEdition | undefined =>
    edition && { revision: edition.revision, inventory: edition.inventory };
  const pending = newest === saved ? undefined : plain(newest);
  const stored: Stored = { ...rest, saved: plain(saved), pending, outdated: [...outdated] };
  const response = new Response(JSON.stringify(stored));
  await (await caches.open(cacheNames.state)).put(key, response);
}

export async function isStateStored(): Promise<boolean> {
  return Boolean(await caches.match(key, { cacheName: cacheNames.state }));
}

async function load(): Promise<State> {
  const response = await caches.match(key, { cacheName: cacheNames.state });
  const stored: Stored = response ? await response.json() : await firstState();
  const saved = stored.saved && editionOf(stored.saved);
  const newest = stored.pending ? editionOf(stored.pending) : saved;
  const { wantsAll, newIssue } = stored;
  return { saved, newest, outdated: new Set(stored.outdated), wantsAll, newIssue };
}

/** Whatever Questcrier 0.1 saved on this device is the saved edition until a new one is complete. */
async function firstState(): Promise<Stored> {
  const keys = await keysIn(cacheNames.unchecked);
  const files: Inventory['files'] = [];
  // A name that it has twice had an update cut off, and its older revision comes first. The last one listed counts.
  for (const url of [...keys].reverse()) {
    const [name, revision] = [nameOf(url), new URL(url).searchParams.get('revision')];
    if (name !== undefined && revision) files.push([name, revision, 0]);
  }
  const saved = { revision: uncheckedRevision, inventory: { files, essential: 0, optional: [], latest: [] } };
  return {
    saved: files.length > 0 ? saved : undefined,
    outdated: [],
    wantsAll: keys.has(`${root.href}?everything`),
  };
}
