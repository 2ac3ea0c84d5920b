import type { Status } from '../../base/offline-messages.ts';
import * as routes from '../../base/routes.ts';
import { t } from '../../language/browser.ts';
import { fill, make, type Child } from '../client/dom.ts';
import { siteUrl } from '../client/root.ts';
import styles from './news.css?inline';

// What tells the reader of news, and that what they are looking at is out of date.

const main = document.querySelector('main')!;
const news = make('div', { className: 'news' });
const style = make('style', {}, styles);

/** Once a page is out of date, only a reload puts that right. */
let standing: Status['page'];
let isUnreachable = false;
/** The revisions of search's files that the worker last had to give, and that this page has taken. */
const search: { offered?: string; loaded?: string } = {};

const reloadButton = (): HTMLElement =>
  make('button', { type: 'button', onclick: () => location.reload() }, t('Reload'));

export function showNotices(status: Status, dismissIssue: () => void): void {
  showPageNotice(status);
  showNewIssue(status, dismissIssue);
  showSearchNotice(status);
  if (news.isConnected || !news.hasChildNodes()) return;
  news.classList.toggle('at-top', isFootInUse());
  document.head.append(style);
  main.prepend(news);
}

/** By the tracker's buttons, by a field that is being filled in, or by a phone's keyboard. */
function isFootInUse(): boolean {
  const field = main.querySelector(':is(input, select, textarea):focus')?.getBoundingClientRect();
  const hasKeyboard = (visualViewport?.height ?? innerHeight) < innerHeight * 0.75;
  return Boolean(
    main.querySelector('.tracker') ?? (field && (hasKeyboard || field.bottom > innerHeight / 2)),
  );
}

function showPageNotice({ page, state }: Status): void {
  if (standing === 'withdrawn') return;
  standing = page ?? standing;
  if (standing === 'withdrawn') {
    document.title = t('This page has been withdrawn.');
    setNotice(news, 'outdated');
    return setNotice(fill(main), 'outdated', [document.title]);
  }
  // The tries in between are not told of, since a screen reader would repeat the notice at each.
  isUnreachable = state === 'no-connection' || (isUnreachable && state !== 'done');
  const why = isUnreachable && ` ${t('The site can’t be reached just now.')}`;
  const words = make('span', {}, t('There is a newer version of this page.'), why);
  setNotice(news, 'outdated', standing && [words, reloadButton()]);
}

function showNewIssue({ newIssue }: Status, onclick: () => void): void {
  if (!newIssue) return setNotice(news, 'new-issue');
  const link = make('a', { href: siteUrl(`/${encodeURI(newIssue.name)}`) }, newIssue.title);
  setNotice(news, 'new-issue', [
    make('span', {}, `${t('A new issue is out')} `, link),
    make('button', { type: 'button', onclick }, t('Dismiss')),
  ]);
}

function showSearchNotice(status: Status): void {
  const form = document.querySelector('[role=search]');
  if (!form || !status.search) return;
  const { saved, newest } = status.search;
  const hasLoaded = performance
    .getEntriesByType('resource')
    .some(({ name }) => name.includes(routes.searchFiles));
  if (hasLoaded || form.querySelector('input')?.value) search.loaded ??= search.offered ?? saved;
  search.offered = saved;
  const words = [`${t('These results are from an older edition.')} `, saved === newest && reloadButton()];
  setNotice(form, 'outdated', (search.loaded ?? saved) === newest ? undefined : words);
}

/** Puts one kind of notice in a place, or with no content takes it away. A screen reader hears each new wording. */
function setNotice(place: Element, kind: string, content?: Child[]): void {
  const shown = place.querySelector(`:scope > .${kind}`);
  const notice = content && make('p', { className: `notice ${kind}`, role: 'alert' }, ...content);
  if (shown?.textContent === notice?.textContent) return;
  shown?.remove();
  if (notice) place.prepend(notice);
}
