import { t } from '../../language/browser.ts';
import type { Listing } from '../../search/guide.ts';
import type { Details } from '../../search/query/searcher.ts';
import { siteUrl } from '../client/root.ts';
import { make } from '../client/dom.ts';
import type { DrawText } from './marked-text.ts';

export interface Item {
  element: HTMLLIElement;
  /** Adds what the page says, or that it couldn't be fetched. The link stays the same element. */
  complete(details: Details | undefined, draw: DrawText): void;
}

export function resultList(): HTMLOListElement {
  return make('ol', { className: 'entries', role: 'list', ariaLabel: t('Search results') });
}

export function resultItem(listing: Listing): Item {
  const link = make('a', { href: siteUrl(listing.address) }, listing.title);
  const { label, note } = listing;
  const facts = label ? [label, note, listing.category] : [note, listing.series];
  const meta = make('p', { className: 'meta' }, listing.past && make('strong', {}, `${listing.past} · `));
  meta.append(facts.filter((fact) => fact && fact !== listing.title).join(' · '));
  const element = make('li', { className: 'pending' }, link, meta);

  function complete(details: Details | undefined, draw: DrawText): void {
    element.className = '';
    if (!details) return element.append(make('p', { className: 'meta' }, t('Its text could not be loaded.')));
    const { section, hash, yours, prose, row, calculators } = details;
    link.href = siteUrl(listing.address) + hash;
    if (yours) meta.prepend(make('strong', {}, `${t('For you')} · `));
    if (section) meta.append(make('span', {}, ' › ', ...draw([section])));
    const buttons = calculators.map(({ title, address }) =>
      make('a', { href: siteUrl(address) }, t('Calculator: {title}', { title })),
    );
    const pairs = row?.cells.map(
      (cell, index) =>
        cell.join('') !== '' &&
        make('div', {}, make('dt', {}, ...draw(row.columns[index] ?? [])), make('dd', {}, ...draw(cell))),
    );
    const answer = make(
      'div',
      {},
      prose && make('p', {}, ...draw(prose)),
      pairs && make('dl', {}, ...pairs),
      buttons.length > 0 && make('div', { className: 'search-calculators' }, ...buttons),
    );
    element.append(answer);
  }
  return { element, complete };
}
