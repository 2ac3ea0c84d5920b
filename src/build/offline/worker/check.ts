import { isPage } from '../inventory.ts';
import type { Edition, ListedFile } from './files.ts';
import { fetchEdition } from './host.ts';
import { getState, storeState, type State } from './state.ts';
import { readRecent, recentNames, removeRecent, removeSaved } from './store.ts';

/** How many outdated revisions are remembered from before the last change of edition. */
const longestMemory = 2000;

/** Milliseconds for which a page may be newer than the inventory that the host gives. */
const longestLag = 15 * 60_000;

let checking: Promise<void> | undefined;

/** Asks the host for its newest edition, and deletes at once the pages that it has withdrawn. */
export function checkHost(): Promise<void> {
  return (checking ??= check().finally(() => (checking = undefined)));
}

export async function checkEnded(): Promise<void> {
  await checking?.catch(() => {});
}

async function check(): Promise<void> {
  const state = await getState();
  const edition = await fetchEdition(state.newest);
  const isNews = edition !== state.newest;
  if (isNews) await noteEdition(state, edition.revision === state.saved?.revision ? state.saved : edition);
  for (const name of await recentNames()) {
    if (!edition.files.has(name) && (isNews || (await ageOf(name)) > longestLag)) await removeRecent([name]);
  }
  if (isNews) await storeState(state);
}

async function noteEdition(state: State, edition: Edition): Promise<void> {
  const earlier = [...pagesOf(state.saved), ...pagesOf(state.newest)];
  const remembered = [...state.outdated].slice(-longestMemory);
  state.outdated = new Set([...remembered, ...earlier.map(({ revision }) => revision)]);
  for (const { revision } of pagesOf(edition)) state.outdated.delete(revision);
  state.newest = edition;
  state.saved ??= edition;
  await removeSaved(earlier.filter(({ name }) => !edition.files.has(name)).map(({ key }) => key));
}

function pagesOf(edition?: Edition): ListedFile[] {
  return [...(edition?.files.values() ?? [])].filter(({ name }) => isPage(name));
}

async function ageOf(name: string): Promise<number> {
  return Date.now() - Date.parse((await readRecent(name))?.headers.get('Date') ?? '');
}
