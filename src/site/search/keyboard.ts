/** Up and down move between the query and the results. Escape closes the dialog even while it holds a query. */
export function moveWithArrows(form: HTMLFormElement): void {
  form.addEventListener('keydown', (event) => {
    if (event.isComposing) return;
    const dialog = form.closest('dialog');
    if (event.key === 'Escape' && dialog) {
      event.preventDefault();
      // An abbreviation's open tip is closed first.
      if (!(event.target as Element).matches('abbr:not(.dismissed)')) dialog.close();
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = [...form.querySelectorAll<HTMLElement>('[name=q], .entries > li > a')];
    const at = stops.indexOf(event.target as HTMLElement);
    if (!step || at < 0) return;
    event.preventDefault();
    stops[at + step]?.focus();
  });
}
