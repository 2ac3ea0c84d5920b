import { isPage, stampedRevision } from '../inventory.ts';
import { readRecent } from './store.ts';

// What can be told of a file that the host has sent to a page, and that no inventory has vouched for.

/** Milliseconds for which a page may be newer than the inventory that the host gives. */
const longestLag = 15 * 60_000;

/** Nothing unless it is a page. */
export async function recentRevision(name: string): Promise<string | undefined> {
  const page = isPage(name) ? await readRecent(name) : undefined;
  return page && stampedRevision(name, await page.text());
}

/** Whether it came so lately that the inventory may not have caught up with it. */
export async function hasJustCome(name: string): Promise<boolean> {
  return Date.now() - Date.parse((await readRecent(name))?.headers.get('Date') ?? '') <= longestLag;
}
