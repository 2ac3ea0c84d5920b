import { t } from '../../language/browser.ts';
import type { Listing } from '../../search/guide.ts';
import type { Answer } from '../../search/query/searcher.ts';
import { make, type Child } from '../client/dom.ts';
import { textDrawer } from './marked-text.ts';
import { resultItem, resultList } from './result-list.ts';

const pageSize = 8;

/** What the search form shows below its fields. */
export interface View {
  status: string;
  content: Child[];
  /** Resolves when the links lead to their sections. */
  settled?: Promise<unknown>;
}

/** What the buttons under an answer do. */
export interface Actions {
  clearFilters(): void;
  includePast(): void;
  /** Searches again after this failure. */
  retry(error: unknown): void;
  /** The address of this search on the search page. */
  link(): string;
}

/** What is known while the index is on its way. */
export function waitingView(listings: Listing[], odds?: HTMLElement): View {
  const list = resultList();
  list.append(...listings.slice(0, pageSize).map((listing) => resultItem(listing).element));
  return { status: t('Searching…'), content: [odds, listings.length > 0 && list] };
}

export function failureView(retry: () => void): View {
  return {
    status: t('Part of the search index could not be loaded, so results are missing. Check your connection.'),
    content: [button(t('Try again'), retry)],
  };
}

export function answerView(query: string, answer: Answer, actions: Actions, odds?: HTMLElement): View {
  const { found, hidden } = answer;
  const list = resultList();
  const more = button(t('Show more'), () => {
    const first = list.children.length;
    void extend();
    list.children[first]?.querySelector('a')?.focus();
  });
  const retry = button(t('Try again'), () => actions.retry(failure));
  retry.hidden = true;
  let failure: unknown;

  function offerRetry(error: unknown): undefined {
    failure = error;
    retry.hidden = false;
  }

  function extend(): Promise<unknown>[] {
    const next = found.slice(list.children.length, list.children.length + pageSize);
    more.hidden = list.children.length + next.length === found.length;
    return next.map((listing) => {
      const { element, complete } = resultItem(listing);
      list.append(element);
      return answer
        .details(listing)
        .catch(offerRetry)
        .then((details) => complete(details, draw));
    });
  }

  const quoting = extend();
  // This is slow to make, so it is made while the text is on its way.
  const draw = textDrawer(answer.glossary);

  const content = [
    odds,
    ...answer.meanings.map((meaning) => make('p', { className: 'notice' }, meaning)),
    retry,
    found.length > 0 && list,
    more,
    hidden.filtered > 0 &&
      button(t('Show {count} more outside these filters', { count: hidden.filtered }), actions.clearFilters),
    hidden.past > 0 &&
      button(t('Show {count} superseded or repealed', { count: hidden.past }), actions.includePast),
    (odds || found.length > 0) && navigator.clipboard && copyButton(actions.link),
    !odds &&
      answer.hasSubject &&
      found.length + hidden.filtered + hidden.past === 0 &&
      make('p', { className: 'meta' }, t('Try another word for it, or the name of a rule, person or place.')),
  ];
  return {
    status: odds ? t('Dice odds.') : statusOf(query, answer),
    content,
    settled: Promise.all(quoting),
  };
}

function statusOf(query: string, { found, hasSubject, corrected, missing }: Answer): string {
  if (!found.length)
    return hasSubject ? t('No results for “{query}”.', { query }) : t('Type a word to look for.');
  const results = t('{count} result|{count} results', { count: found.length });
  const words = missing.map((text) => t('“{text}”', { text })).join(` ${t('or')} `);
  const without = words && ` ${t('No page has {words}.', { words })}`;
  return `${corrected ? t('{results} for “{query}”, with the spelling corrected', { results, query: corrected }) : results}.${without}`;
}

/** A site that is added to a phone's home screen has no address bar to copy from. */
function copyButton(link: () => string): HTMLButtonElement {
  const copy = button(t('Copy link'), () => {
    navigator.clipboard.writeText(link()).then(
      () => (copy.textContent = t('Link copied')),
      () => copy.replaceWith(make('p', { className: 'meta' }, link())),
    );
  });
  return copy;
}

function button(label: string, onclick: () => void): HTMLButtonElement {
  return make('button', { type: 'button', onclick }, label);
}
