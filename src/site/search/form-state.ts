import { t } from '../../language/browser.ts';
import type { Listing } from '../../search/guide.ts';
import type { Filters } from '../../search/query/filters.ts';
import { fill, make } from '../client/dom.ts';

/** The form's query and filters, as the search page's address gives them. */
export function stateOf(form: HTMLFormElement): URLSearchParams {
  return new URLSearchParams([...new FormData(form)].filter(([, value]) => value) as string[][]);
}

export function filtersOf(state: URLSearchParams): Filters {
  const { kind, series, category } = Object.fromEntries(state);
  return { kind, series, category, past: state.has('past') };
}

export function restore(form: HTMLFormElement, state: URLSearchParams): void {
  for (const control of form.querySelectorAll<HTMLInputElement | HTMLSelectElement>('[name]')) {
    const value = state.get(control.name) ?? '';
    if (control.type === 'radio' || control.type === 'checkbox') control.checked = control.value === value;
    else control.value = value;
  }
  if (!form.querySelector('[name=kind]:checked'))
    form.querySelector<HTMLInputElement>('[name=kind]')!.checked = true;
  if (['series', 'category', 'past'].some((name) => state.has(name)))
    form.querySelector('details')!.open = true;
}

/** Adds a choice of series and of category, where the site has any. */
export function addFacets(form: HTMLFormElement, listings: Listing[], initial: URLSearchParams): void {
  const labels = { series: t('Series'), category: t('Category') };
  const fields = (['series', 'category'] as const).map((name) => {
    const values = [...new Set(listings.flatMap((listing) => listing[name] ?? []))].sort(
      new Intl.Collator(t.locale).compare,
    );
    const chosen = form.querySelector<HTMLSelectElement>(`[name=${name}]`)?.value ?? initial.get(name);
    const options = values.map((value) => new Option(value, value, false, value === chosen));
    const select = make('select', { name }, new Option(t('Any'), ''), ...options);
    return values.length > 0 && make('label', { className: 'field' }, labels[name], select);
  });
  fill(form.querySelector('.search-facets')!, ...fields);
}
