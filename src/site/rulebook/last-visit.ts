import { t } from '../../language/browser.ts';
import { make } from '../client/dom.ts';
import { storageKey } from '../client/root.ts';

/** A hash of each rule's text, by the rule's id. */
type Hashes = Record<string, string>;

/**
 * Stores today's hashes and returns those of the last visit, or nothing on a first one or where storage is blocked.
 * A visit lasts as long as the tab, so that reading one changed rule doesn't clear the marks on the rest.
 */
function recordVisit(now: Hashes): Hashes | undefined {
  const key = storageKey('rules-seen');
  try {
    const before = sessionStorage.getItem(key) ?? localStorage.getItem(key);
    localStorage.setItem(key, JSON.stringify(now));
    sessionStorage.setItem(key, before ?? JSON.stringify(now));
    return JSON.parse(before ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Marks the rules that have changed, and lists them in place of `line`, which is as tall, so nothing moves. */
export function markChanges(entries: HTMLElement[], line: HTMLElement): void {
  const seen = recordVisit(
    Object.fromEntries(entries.map(({ dataset }) => [dataset['rule'], dataset['hash']])),
  );
  if (typeof seen !== 'object') return;
  const list = make('ul', {});
  for (const entry of entries) {
    const { rule = '', hash, repealed } = entry.dataset;
    if (seen[rule] === hash) continue;
    const news = repealed !== undefined ? t('Repealed') : Object.hasOwn(seen, rule) ? t('Changed') : t('New');
    entry.dataset['news'] = news;
    list.append(make('li', {}, entry.querySelector('a')!.cloneNode(true), ` (${news.toLowerCase()})`));
  }
  const count = list.children.length;
  if (count === 0) return;
  const summary = t('{count} change since your last visit|{count} changes since your last visit', { count });
  line.replaceChildren(make('details', {}, make('summary', {}, summary), list));
}
