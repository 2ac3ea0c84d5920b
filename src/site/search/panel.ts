import { Searcher } from '../../search/query/searcher.ts';
import { answerView, failureView, namedView, type Remedies, type View } from './answer-view.ts';
import { fill, make } from './dom.ts';
import { addFacets, filtersOf, restore, stateOf } from './form-state.ts';
import { keepPlace, rememberedState } from './history.ts';
import { moveWithArrows } from './keyboard.ts';
import styles from './results.css?inline';
import { siteSource } from './source.ts';

/** An answer that takes longer than this is worth saying "Searching…" for. */
const noticeable = 150;

/** Brings a search form to life, in the dialog or on the search page. */
export function startPanel(form: HTMLFormElement): void {
  const status = form.querySelector('[role=status]')!;
  const output = form.querySelector('.search-output')!;
  const welcome: View = { status: '', content: [...output.childNodes] };
  let searcher: Promise<Searcher> | undefined;
  let failures = 0;
  let latest = 0;
  let shown: Promise<unknown>;

  const remedies: Remedies = {
    clearFilters: () => change({ kind: '', series: '', category: '' }),
    includePast: () => change({ past: 'yes' }),
  };

  function change(changes: Record<string, string>): void {
    const state = Object.entries({ ...Object.fromEntries(stateOf(form)), ...changes });
    restore(form, new URLSearchParams(state.filter(([, value]) => value)));
    submit();
  }

  function open(): Promise<Searcher> {
    const chosen = searcher || failures ? stateOf(form) : remembered;
    searcher ??= Searcher.open(siteSource(failures)).then((opened) => {
      addFacets(form, opened.guide.listings, chosen);
      return opened;
    });
    return searcher;
  }

  async function answer(show: (view: View) => void): Promise<View> {
    const typed: string = form.q.value;
    const query = typed.trim();
    const odds = /^[\s\d+−–-]*d[\d%]/i.test(query) && import('./odds.ts').then(({ oddsOf }) => oddsOf(query));
    let named = namedView([]);
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      show(named);
    }, noticeable);
    try {
      const [opened, dice] = await Promise.all([open(), odds]);
      const filters = filtersOf(stateOf(form));
      named = namedView(opened.named(query, filters));
      named.content.unshift(dice);
      if (isSlow) show(named);
      const found = await opened.search(typed, filters);
      clearTimeout(timer);
      if (dice && !found.found.length) return { status: `The odds of ${query}.`, content: [dice] };
      const view = await answerView(query, found, remedies);
      return { ...view, content: [dice, ...view.content] };
    } finally {
      clearTimeout(timer);
    }
  }

  async function search(): Promise<void> {
    const turn = ++latest;
    function show(view: View): void {
      if (turn !== latest) return;
      status.textContent = view.status;
      const focused =
        output.contains(document.activeElement) && (document.activeElement as HTMLAnchorElement).pathname;
      fill(output, ...view.content);
      if (focused) [...output.querySelectorAll('a')].find(({ pathname }) => pathname === focused)?.focus();
    }

    output.ariaBusy = 'true';
    let view = welcome;
    // The first failure may only mean that the site has been published anew, so it gets a second try.
    for (let tries = 2; tries > 0 && turn === latest && form.q.value.trim(); tries--) {
      const used = open();
      try {
        view = await answer(show);
        break;
      } catch {
        if (searcher === used) [searcher, failures] = [undefined, failures + 1];
        view = failureView(submit);
      }
    }
    show(view);
    await view.settled;
    if (turn === latest) output.ariaBusy = 'false';
  }

  /** Moving to the first result also puts a phone's keyboard away. */
  function submit(): void {
    form.q.focus();
    shown = search();
    const turn = latest;
    void shown.then(() => turn === latest && output.querySelector('a')?.focus());
  }

  document.head.append(make('style', {}, styles));
  const remembered = rememberedState(form);
  if (!form.q.value) restore(form, remembered);
  form.addEventListener('input', () => (shown = search()));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    submit();
  });
  moveWithArrows(form);
  keepPlace(form, () => shown);
  open().catch(() => {});
  shown = search();
}
