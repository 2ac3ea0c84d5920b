import * as routes from '../../../base/routes.ts';
import { isPage, stampedRevision } from '../inventory.ts';
import { isImmutable, isSearchFile } from './files.ts';
import { withNotice } from './messages.ts';
import { recentRevision } from './recent.ts';
import { uncheckedRevision, type State } from './state.ts';
import { readRecent, readSaved } from './store.ts';

/** What the device can answer a request with. */
export interface Copy {
  response: Response;
  /** Whether the host is known to have another. */
  isStale: boolean;
  /** Whether it is a page that tells its reader when it is out of date. */
  showsNews?: boolean;
  revision?: string;
}

const bundleName = new RegExp(`${routes.bundle.slice(1)}[\\w.-]+\\.js`, 'g');

/** The newest copy that works without the host. For a reload, a page's newest text counts for more than its scripts. */
export async function copyOf(state: State, name: string, isReload: boolean): Promise<Copy | undefined> {
  const copy = await choose(state, name, isReload);
  if (!copy || !isPage(name)) return copy;
  const html = await copy.response.clone().text();
  const revision = stampedRevision(name, html);
  if (revision) return { ...copy, revision, showsNews: true };
  // What Questcrier 0.1 saved is older than this worker, and has no script to say so.
  const isFromBefore = state.saved?.revision === uncheckedRevision;
  return isFromBefore ? { response: withNotice(html), isStale: true, showsNews: true } : copy;
}

async function choose(state: State, name: string, isReload: boolean): Promise<Copy | undefined> {
  const [saved, newest] = [state.saved?.files.get(name), state.newest?.files.get(name)];
  // Search's files only work together, so a few of a newer edition's would be no use once the signal had gone.
  if (isImmutable(name) || isSearchFile(name)) {
    const response = (await readSaved(saved)) ?? (await readRecent(name)) ?? (await readSaved(newest));
    return response && { response, isStale: false };
  }
  const justRead = await recentRevision(name);
  const isJustRead = justRead !== undefined && !state.outdated.has(justRead);
  const current = await (isJustRead ? readRecent(name) : readSaved(newest));
  if (current && !isJustRead && saved?.key === newest?.key) return { response: current, isStale: false };

  const older = (isJustRead ? undefined : await readRecent(name)) ?? (await readSaved(saved));
  if (current && (!older || !isPage(name) || isReload || (await hasCode(state, current.clone()))))
    return { response: current, isStale: false };
  return older && { response: older, isStale: true };
}

/** Whether the device has the scripts and styles that a page newer than the saved edition may need. */
async function hasCode(state: State, page: Response): Promise<boolean> {
  const added = [...(state.newest?.files.keys() ?? [])].filter(
    (name) => isImmutable(name) && /\.(js|css)$/.test(name) && !state.saved?.files.has(name),
  );
  const names = new Set([...((await page.text()).match(bundleName) ?? []), ...added]);
  return (await Promise.all([...names].map((name) => choose(state, name, false)))).every(Boolean);
}
