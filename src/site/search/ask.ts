import type { Filters, Searcher } from '../../search/query/searcher.ts';
import { answerView, waitingView, type Remedies, type View } from './answer-view.ts';

/** Milliseconds after which the reader is shown what there is so far. */
const noticeable = { typing: 70, page: 300 };

export interface Asking {
  query: string;
  filters: Filters;
  remedies: Remedies;
  /** Whether the query came with the page. Nobody is typing then, and results should land without moving. */
  isArrival: boolean;
  /** Shows something until the answer comes. */
  meanwhile(view: View): void;
}

export async function ask(
  searcher: Searcher,
  { query, filters, remedies, isArrival, meanwhile }: Asking,
): Promise<View> {
  const dice = /^[\s\d+−–-]*d[\d%]/i.test(query)
    ? (await import('./odds.ts')).oddsOf(query.trim())
    : undefined;
  const searching = searcher.search(dice?.words ?? query, filters);
  const late = after(noticeable.typing);
  const isQuick = await Promise.race([searching, late]);
  if (!isQuick) meanwhile(waitingView(dice ? [] : searcher.likely(query, filters), dice?.odds));

  const view = answerView(query.trim(), await searching, remedies, dice?.odds);
  // Titles are worth having alone, but not for the blink that quotations usually take.
  await Promise.race(isArrival ? [view.settled, after(noticeable.page)] : [view.led, late]);
  void view.settled?.then(() => searcher.readAhead());
  return view;
}

function after(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
