import type { LatestIssue } from '../../../base/offline-messages.ts';
import { isPage } from '../inventory.ts';
import type { Edition, ListedFile } from './files.ts';
import { fetchEdition } from './host.ts';
import { tellPages } from './news.ts';
import { hasJustCome, recentRevision } from './recent.ts';
import { getState, storeState, uncheckedRevision, type State } from './state.ts';
import { recentNames, removeRecent, removeSaved } from './store.ts';

/** How many outdated revisions are remembered from before the last change of edition. */
const longestMemory = 2000;

/** The pages that the host has denied having, since it last gave an inventory. */
export const missing = new Set<string>();

let checking: Promise<void> | undefined;

/** Asks the host for its newest edition, and deletes at once the pages that it has withdrawn. */
export function checkHost(): Promise<void> {
  return (checking ??= check().finally(() => (checking = undefined)));
}

export async function checkEnded(): Promise<void> {
  await checking?.catch(() => {});
}

/** The host has no such page. It is withdrawn unless the inventory says otherwise, as in the middle of a deploy. */
export function checkMissing(name: string): Promise<void> {
  return checkHost().catch(async () => {
    const { saved, newest } = await getState();
    await removeRecent([name]);
    await removeSaved([saved, newest].flatMap((edition) => edition?.files.get(name)?.key ?? []));
    missing.add(name);
    tellPages();
  });
}

async function check(): Promise<void> {
  const state = await getState();
  const edition = await fetchEdition(state.newest);
  const isNews = edition !== state.newest;
  missing.clear();
  if (isNews) await noteEdition(state, edition.revision === state.saved?.revision ? state.saved : edition);
  for (const name of await recentNames()) {
    if (!edition.files.has(name) && (isNews || !(await hasJustCome(name)))) await removeRecent([name]);
  }
  if (isNews) await storeState(state);
}

async function noteEdition(state: State, edition: Edition): Promise<void> {
  const justRead = await Promise.all((await recentNames()).map(recentRevision));
  const before = state.newest;
  const earlier = [...pagesOf(state.saved), ...pagesOf(before)];
  state.outdated = new Set([
    ...[...state.outdated].slice(-longestMemory),
    ...earlier.map(({ revision }) => revision),
    ...justRead.filter((revision) => revision !== undefined),
  ]);
  for (const { revision } of pagesOf(edition)) state.outdated.delete(revision);
  state.newIssue = before && newIssueIn(edition, before, state.newIssue);
  state.newest = edition;
  state.saved ??= edition;
  await removeSaved(earlier.filter(({ name }) => !edition.files.has(name)).map(({ key }) => key));
  if (before) tellPages();
}

function newIssueIn({ inventory }: Edition, before: Edition, onOffer?: LatestIssue): LatestIssue | undefined {
  // Questcrier 0.1 saved the latest issue of the first series, and perhaps no other.
  const latest = before.revision === uncheckedRevision ? inventory.latest.slice(0, 1) : inventory.latest;
  return latest.find(({ name }) => !before.files.has(name) || name === onOffer?.name);
}

function pagesOf(edition?: Edition): ListedFile[] {
  return [...(edition?.files.values() ?? [])].filter(({ name }) => isPage(name));
}
