import type { Listing } from '../../search/guide.ts';
import type { Marked } from '../../search/query/marking.ts';
import type { Details } from '../../search/query/searcher.ts';
import { siteUrl } from '../client/root.ts';
import { make, type Child } from '../client/dom.ts';

const kinds = { rule: 'Rule', issue: '', lore: 'Lore' };

export interface Item {
  element: HTMLLIElement;
  /** Adds what the page says, or that it couldn't be fetched. The link stays the same element. */
  complete(details: Details | undefined): void;
}

export function resultList(): HTMLOListElement {
  return make('ol', { className: 'entries', role: 'list', ariaLabel: 'Search results' });
}

export function resultItem(listing: Listing): Item {
  const link = make('a', { href: siteUrl(listing.address) }, listing.title);
  const facts = [
    kinds[listing.kind],
    listing.note,
    listing.kind === 'issue' ? listing.series : listing.category,
  ];
  const meta = make('p', { className: 'meta' }, listing.past && make('strong', {}, `${listing.past} · `));
  meta.append(facts.filter((fact) => fact && fact !== listing.title).join(' · '));
  const element = make('li', { className: 'pending' }, link, meta);

  function complete(details: Details | undefined): void {
    element.className = '';
    if (!details) return element.append(make('p', { className: 'meta' }, 'Its text could not be loaded.'));
    const { section, hash, prose, row, calculators } = details;
    link.href = siteUrl(listing.address) + hash;
    if (section) meta.append(` › ${section}`);
    const buttons = calculators.map(({ title, address }) =>
      make('a', { href: siteUrl(address) }, `Calculator: ${title}`),
    );
    const answer = make(
      'div',
      {},
      prose && make('p', {}, ...marks(prose)),
      row && make('dl', {}, ...row.cells.map((cell, index) => pair(row.columns[index] ?? [], cell))),
      buttons.length > 0 && make('div', { className: 'search-calculators' }, ...buttons),
    );
    element.append(answer);
  }
  return { element, complete };
}

function pair(column: Marked, cell: Marked): Child {
  return (
    cell.join('') !== '' && make('div', {}, make('dt', {}, ...marks(column)), make('dd', {}, ...marks(cell)))
  );
}

function marks(pieces: Marked): Child[] {
  return pieces.map((piece, index) => (index % 2 ? make('mark', {}, piece) : piece));
}
