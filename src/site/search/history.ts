import { stateOf } from './form-state.ts';

/** The query and filters in the address: after `?` on the search page, and after `#` where a dialog lies over a page. */
export function stateInAddress(form: HTMLFormElement): URLSearchParams {
  if (!form.closest('dialog')) return new URLSearchParams(location.search);
  return new URLSearchParams(isDialogAddress() ? location.hash.slice(1) : '');
}

function isDialogAddress(): boolean {
  return location.hash.startsWith('#q=');
}

export interface Panel {
  /** Resolves when the results' links lead to their sections. */
  settled(): Promise<unknown>;
  /** Fills the form in and searches. */
  load(state: URLSearchParams): void;
}

/**
 * Keeps a search in the address, so that it can be shared or reloaded, and Back from a result returns to it.
 * Call the function that it gives after changing the form by script.
 */
export function keepInAddress(form: HTMLFormElement, panel: Panel): () => void {
  const dialog = form.closest('dialog');
  let timer: ReturnType<typeof setTimeout>;
  let isFollowingResult = false;
  let isGoingBack = false;

  function write(): void {
    clearTimeout(timer);
    const state = stateOf(form);
    if (!dialog) return history.replaceState(history.state, '', `${state}` ? `?${state}` : location.pathname);
    if (!dialog.open || isGoingBack) return;
    const hash = `#${new URLSearchParams({ q: '', ...Object.fromEntries(state) })}`;
    // The dialog's search is one step in the history, however often it changes.
    if (isDialogAddress() || history.state?.isSearchStep) history.replaceState(history.state, '', hash);
    else if (state.has('q')) history.pushState({ ...history.state, isSearchStep: true }, '', hash);
  }

  // Safari allows only so many changes of address in a few seconds.
  function writeSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(write, 150);
  }

  form.addEventListener('input', writeSoon);
  // The focus comes when the dialog opens with its last query, and when a button changes the filters.
  form.addEventListener('focusin', writeSoon);
  form.addEventListener('click', async (event) => {
    const link = (event.target as Element).closest('a');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return writeSoon();
    write();
    if (dialog && link.pathname === location.pathname) {
      isFollowingResult = true;
      dialog.close();
    }
    if (!link.closest('.pending')) return;
    event.preventDefault();
    await panel.settled();
    const links = [...form.querySelectorAll('a')];
    location.assign((links.find(({ pathname }) => pathname === link.pathname) ?? link).href);
  });
  if (!dialog) return writeSoon;

  dialog.addEventListener('close', () => {
    if (isFollowingResult || dialog.open) isFollowingResult = false;
    else if (history.state?.isSearchStep) {
      isGoingBack = true;
      history.back();
    }
    // Someone who came by a shared link has no earlier step on this page.
    else if (isDialogAddress()) history.replaceState(history.state, '', location.pathname + location.search);
  });
  addEventListener('popstate', () => {
    if (isGoingBack) writeSoon();
    else if (isDialogAddress()) panel.load(stateInAddress(form));
    else dialog.close();
    isGoingBack = false;
  });
  return writeSoon;
}
