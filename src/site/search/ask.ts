import { t } from '../../language/browser.ts';
import type { Filters } from '../../search/query/filters.ts';
import { failedScript } from '../../search/query/script-error.ts';
import type { Answer, Searcher } from '../../search/query/searcher.ts';
import { answerView, waitingView, type Actions, type View } from './answer-view.ts';
import { savesData } from './download.ts';
import { taskQueue } from './task-queue.ts';

/** Milliseconds after which the reader is shown what there is so far. */
const noticeable = { typing: 70, page: 300 };

export interface Question {
  query: string;
  filters: Filters;
  actions: Actions;
  /** Whether the query came with the page. Nobody is typing then, and results should land without moving. */
  isArrival: boolean;
  /** False once a newer query has been typed. */
  isLatest(): boolean;
  /** Shows something until the answer comes. */
  meanwhile(view: View): void;
}

/** Runs one query, and gives what to show for it. */
export async function ask(
  searcher: Searcher,
  { query, filters, actions, isArrival, isLatest, meanwhile }: Question,
): Promise<View> {
  const letter = /^[\s\d+−–-]*([dw])(?:[\d%]|f\b)/i.exec(query)?.[1]?.toLowerCase();
  const dice =
    letter === 'd' || (letter && t.locale.startsWith('de'))
      ? (await import('./odds.ts').catch(failedScript)).oddsOf(query.trim())
      : undefined;
  const searching = searcher.search(dice?.words ?? query, filters);
  while (!(await Promise.race([searching, after(noticeable.typing)])) && isLatest()) {
    // Drawing a provisional list is not worth its time if only the ranking is left to do.
    if (!searcher.isWaiting) continue;
    meanwhile(waitingView(dice ? [] : searcher.likely(query, filters), dice?.odds));
    break;
  }
  const answer = await searching;
  // An outdated answer is not drawn, since fetching its quotations would hold up the newer one.
  if (!isLatest()) return waitingView([]);

  // The first result is quoted as soon as it can be. The others wait their turns, and make way for it and for typing.
  const turn = taskQueue(isLatest);
  const details: Answer['details'] = (listing) =>
    isArrival || listing === answer.found[0]
      ? answer.details(listing)
      : turn().then(() => answer.details(listing, turn));
  const view = answerView(query.trim(), { ...answer, details }, actions, dice?.odds);
  if (isArrival) await Promise.race([view.settled, after(noticeable.page)]);
  void view.settled?.then(() => searcher.readAhead(async () => (await mayFetchIndex()) && isLatest()));
  return view;
}

/** Not if a service worker is there to save it. Where those are forbidden, even asking for one fails. */
async function mayFetchIndex(): Promise<boolean> {
  const worker = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  return !worker && !savesData();
}

function after(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
