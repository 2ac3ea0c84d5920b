import type { Question, Status } from '../../../base/offline-messages.ts';
import * as routes from '../../../base/routes.ts';
import { fixedFiles } from '../../../search/guide.ts';
import { stampedRevision } from '../inventory.ts';
import { checkHost, missing } from './check.ts';
import { isIn, namesOf, type Edition } from './files.ts';
import { tellPages } from './news.ts';
import { recentRevision } from './recent.ts';
import { progress } from './save.ts';
import { forgetIfPrivate } from './sealed/door.ts';
import { getHolder } from './sealed/holder.ts';
import { getState, storeState, type State } from './state.ts';
import { resumeUpdate, update } from './update.ts';
import { within } from './within.ts';

/** Milliseconds for which a page that watches the work waits for each answer. */
const pace = 500;

/** Does what a page asks, and tells it how things stand. Resolves when the work has ended. */
export async function answer(question: Question, port: MessagePort): Promise<void> {
  const { urls, action } = question;
  if (action === 'save-all') await remember({ wantsAll: true });
  const wishes = { inView: namesOf(urls), replace: action === 'replace' };
  const work = action === 'watch' ? resumeUpdate(wishes) : update(wishes);
  if (action === 'watch') await within(pace, work);
  // The update may be busy with a large file, and the page needs to know soon whether it is out of date.
  else checkHost().catch(() => {});
  port.postMessage(await statusFor(question, wishes.inView));
  await work;
}

async function statusFor({ comments, action }: Question, inView: string[]): Promise<Status> {
  // Read first, since a page stops asking once the work is done, and must have heard of all that it found.
  const soFar = { ...progress };
  const [state, holder] = [await getState(), await getHolder()];
  const [name = ''] = inView;
  const page = await standingOf(state, name, stampedRevision(name, comments));
  const isTodaysFront = name === '' && !page;
  if (state.newIssue && (action === 'dismiss' || name === state.newIssue.name || isTodaysFront)) {
    await remember({ newIssue: undefined });
    tellPages();
  }
  const { saved, newest, newIssue } = state;
  return {
    ...soFar,
    page,
    newIssue,
    isLocked: soFar.state === 'no-site' && !holder && (await forgetIfPrivate().catch(() => false)),
    reader: holder?.list?.reader,
    isShutOut: holder && !holder.list,
    isBehind: saved !== newest,
    search: saved && newest && { saved: searchOf(saved), newest: searchOf(newest) },
    hasOtherScripts: inView.some((name) => isIn(routes.bundle, name) && saved && !saved.files.has(name)),
  };
}

async function remember(change: Partial<State>): Promise<void> {
  // With no room for this, there is none for the files either, and the update reports that.
  await storeState(Object.assign(await getState(), change)).catch(() => {});
}

/** What is known against the revision of a page that is open. */
async function standingOf(state: State, name: string, shown?: string): Promise<Status['page']> {
  if (!shown) return undefined;
  const justRead = await recentRevision(name);
  if (missing.has(name)) return 'withdrawn';
  if (state.outdated.has(shown)) return state.newest?.files.has(name) ? 'changed' : 'withdrawn';
  return justRead && justRead !== shown && !state.outdated.has(justRead) ? 'changed' : undefined;
}

/** The rest of search's files are named in these, by their content. */
function searchOf({ files }: Edition): string {
  return Object.values(fixedFiles)
    .map((name) => files.get(routes.searchFiles.slice(1) + name)?.revision)
    .join();
}
