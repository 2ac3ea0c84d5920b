import { stateOf } from './form-state.ts';

/** The query that this place in the browser's history holds. */
export function rememberedState(form: HTMLFormElement): URLSearchParams {
  return new URLSearchParams(form.closest('dialog') ? history.state?.search : location.search);
}

/** Arranges that Back from a result returns to its query. `settled` waits until links lead to their sections. */
export function keepPlace(form: HTMLFormElement, settled: () => Promise<unknown>): void {
  const dialog = form.closest('dialog');
  let isLeaving = false;

  function remember(): void {
    const state = stateOf(form).toString();
    if (dialog) history.replaceState({ ...history.state, search: state }, '');
    else history.replaceState(null, '', state ? `?${state}` : location.pathname);
  }

  form.addEventListener('click', async (event) => {
    const link = (event.target as Element).closest('a');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    remember();
    if (dialog && link.pathname === location.pathname) {
      isLeaving = true;
      dialog.close();
    }
    if (!link.closest('.pending')) return;
    event.preventDefault();
    await settled();
    const links = [...form.querySelectorAll('a')];
    location.assign((links.find(({ pathname }) => pathname === link.pathname) ?? link).href);
  });

  if (!dialog) {
    // Safari allows only so many changes of address in a few seconds.
    let timer: ReturnType<typeof setTimeout>;
    form.addEventListener('input', () => {
      clearTimeout(timer);
      timer = setTimeout(remember, 150);
    });
    return;
  }

  dialog.addEventListener('click', ({ target, clientX }) => {
    const { left, right } = dialog.getBoundingClientRect();
    if (target === dialog && (clientX < left || clientX > right)) dialog.close();
  });
  dialog.addEventListener('close', () => {
    if (!isLeaving && history.state?.search)
      history.replaceState({ ...history.state, search: undefined }, '');
    isLeaving = false;
  });
}
