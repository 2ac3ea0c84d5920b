import { slug } from '../../base/slug.ts';
import { t } from '../../language/browser.ts';
import { saveInHistory } from '../storage/history-state.ts';
import { arrange, type ListData } from './arrange.ts';

/** Has a form sort and filter a list. Its choices are kept in the address. */
export function controlList(form: HTMLFormElement, list: HTMLElement): void {
  const data: ListData = JSON.parse(form.dataset['list']!);
  const items = [...list.children];
  const controls = [...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>('[name]')];
  const [status, reset] = [form.querySelector('[role=status]')!, form.querySelector('button')!];
  // Not the names of facts, which most rows share.
  const wordsOf = (item: Element): string[] =>
    Array.from(item.querySelectorAll('a, p, dd'), (each) => each.textContent);
  let texts = items.map(() => '');

  function show(): URLSearchParams {
    const chosen = new URLSearchParams(controls.flatMap(({ name, value }) => (value ? [[name, value]] : [])));
    if (chosen.has('q') && !texts[0])
      texts = items.map((item, row) => slug([...wordsOf(item), data.aliases[row]].join(' ')));
    const rows = arrange(data, texts, Object.fromEntries(chosen));
    if (
      rows.length !== list.children.length ||
      rows.some((row, place) => items[row] !== list.children[place])
    )
      list.replaceChildren(...rows.map((row) => items[row]!));
    status.textContent = t('{shown} of {total} shown', { shown: rows.length, total: items.length });
    reset.hidden = rows.length === items.length;
    return chosen;
  }

  function change(): void {
    const query = String(show());
    saveInHistory('list', query, query ? `?${query}` : location.pathname);
  }

  function restore(): void {
    const asked = new URLSearchParams(location.search);
    for (const control of controls) {
      control.value = asked.get(control.name) ?? '';
      // A choice in an old link may be gone.
      if (!control.value) control.value = '';
      else control.closest('details')?.toggleAttribute('open', true);
    }
    show();
  }

  form.addEventListener('input', change);
  form.addEventListener('submit', (event) => event.preventDefault());
  reset.addEventListener('click', () => {
    for (const control of controls) if (control.name !== 'sort') control.value = '';
    change();
    list.querySelector('a')?.focus();
  });
  restore();
}
