import type { Landing } from '../../../search/landing.ts';
import { find } from './find.ts';
import { highlight, removeHighlight } from './highlight.ts';
import { scrollToShow, showColumn } from './scroll.ts';

/** Milliseconds for which the answer is kept in place, while notices, fonts and calculators arrive. */
const settling = 3000;

/** Marks the answer that the address names, and brings it into view. Back and a reload keep the reader's own place. */
export function land(): void {
  removeHighlight();
  const landing: Landing = { at: '', ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
  const found = find(landing);
  if (!found) return;
  const marks = highlight(found.answer);
  const first = marks[0]!;
  addEventListener('popstate', leave);
  document.querySelector('main')!.addEventListener('input', removeHighlight);
  if (!unfold(first) && history.state?.landed === location.hash) return;
  history.replaceState({ ...history.state, landed: location.hash }, '');

  const start = landing.from === '' ? document.body : (found.start ?? first);
  const observer = new ResizeObserver(() => {
    scrollToShow(
      marks,
      start.closest('.callout > .kicker + p')?.parentElement ?? start.closest('tr') ?? start,
    );
    showColumn(first, Number(landing.column));
  });
  observer.observe(document.body);
  const letGo = (): void => observer.disconnect();
  setTimeout(letGo, settling);
  for (const type of ['pointerdown', 'wheel', 'keydown', 'popstate', 'pagehide'])
    addEventListener(type, letGo, { once: true, passive: true });
  // A screen reader and the Tab key go on from here.
  first.tabIndex = -1;
  first.focus({ preventScroll: true });
}

function leave(): void {
  if (!location.hash.startsWith('#at=')) removeHighlight();
}

/** Opens whatever the element is folded away in, and says whether there was any. */
function unfold(element: Element): boolean {
  const folded = element.closest<HTMLDetailsElement>('details:not([open])');
  if (!folded) return false;
  folded.open = true;
  unfold(folded);
  return true;
}
