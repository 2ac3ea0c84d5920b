import { ScriptError } from '../../search/query/script-error.ts';
import { failureView, waitingView, type Actions, type View } from './answer-view.ts';
import { ask } from './ask.ts';
import { connect, type Loaders } from './connection.ts';
import { fill } from '../client/dom.ts';
import { sharedUrl } from '../client/root.ts';
import { savesData } from './download.ts';
import { addFacets, filtersOf, restore, stateOf } from './form-state.ts';
import { keepInAddress, stateInAddress } from './history.ts';
import { moveWithArrows } from './keyboard.ts';
import { addStyles } from './styles.ts';

/** Brings a search form to life, in the dialog or on the search page. */
export function startPanel(form: HTMLFormElement, loaders: Loaders): void {
  const status = form.querySelector('[role=status]')!;
  const output = form.querySelector('.search-output')!;
  const welcome: View = { status: '', content: [...output.childNodes] };
  const initial = stateInAddress(form);
  const withSearcher = connect(loaders, ({ listings }) => {
    addFacets(form, listings, initial);
    updateAddress();
  });
  const actions: Actions = {
    clearFilters: () => change({ kind: '', series: '', category: '' }),
    includePast: () => change({ past: 'yes' }),
    retry: (error) => (error instanceof ScriptError ? location.reload() : submit()),
    link: () => sharedUrl(`${form.action}?${stateOf(form)}`),
  };
  let latest = 0;
  let settled: Promise<void>;

  function show({ status: words, content }: View): void {
    const focused = output.querySelector<HTMLAnchorElement>('a:focus')?.pathname;
    status.textContent = words;
    fill(output, ...content);
    [...output.querySelectorAll('a')].find(({ pathname }) => pathname === focused)?.focus();
  }

  async function search(): Promise<void> {
    const turn = ++latest;
    const isLatest = (): boolean => turn === latest;
    const query: string = form.q.value;
    const isArrival = turn === 1 && query === initial.get('q');
    output.ariaBusy = 'true';
    if (query.trim() && !status.textContent) show(waitingView([]));
    const view = query.trim()
      ? await withSearcher((searcher) =>
          ask(searcher, {
            query,
            filters: filtersOf(stateOf(form)),
            actions,
            isArrival,
            isLatest,
            meanwhile: show,
          }),
        ).catch((error) => failureView(() => actions.retry(error)))
      : welcome;
    if (isLatest()) show(view);
    await view.settled;
    if (isLatest()) output.ariaBusy = 'false';
  }

  /** Moving to the first result also puts a phone's keyboard away. */
  function submit(): void {
    form.q.focus();
    settled = search();
    const turn = latest;
    void settled.then(() => turn === latest && output.querySelector('a')?.focus());
  }

  function change(changes: Record<string, string>): void {
    const state = Object.entries({ ...Object.fromEntries(stateOf(form)), ...changes });
    restore(form, new URLSearchParams(state.filter(([, value]) => value)));
    submit();
  }

  addStyles();
  if (!form.q.value) restore(form, initial);
  form.oninput = () => (settled = search());
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    submit();
  });
  const dialog = form.closest('dialog');
  dialog?.addEventListener('click', ({ target, clientX }) => {
    const { left, right } = dialog.getBoundingClientRect();
    if (target === dialog && (clientX < left || clientX > right)) dialog.close();
  });
  moveWithArrows(form);
  const updateAddress = keepInAddress(form, {
    settled: () => settled,
    load(state) {
      restore(form, state);
      settled = search();
    },
  });
  settled = search();
  // The page that a result leads to will then find this in the browser's cache.
  import('./land/land.ts').catch(() => {});
  if (!form.q.value && dialog?.open !== false && !savesData())
    withSearcher((searcher) => searcher.expectTyping()).catch(() => {});
}
