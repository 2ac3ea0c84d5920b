let announcer: HTMLElement | undefined;
let waiting: number | undefined;

/** Tells a screen reader, through the page's one live region. Of several in quick succession, it says the last. */
export function announce(words: string): void {
  if (!announcer) {
    announcer = document.body.appendChild(document.createElement('p'));
    announcer.className = 'sr-only announcer';
    announcer.setAttribute('role', 'status');
  }
  const region = announcer;
  // Emptied first, so that the same words are heard again.
  region.textContent = '';
  clearTimeout(waiting);
  waiting = window.setTimeout(() => (region.textContent = words), 400);
}
