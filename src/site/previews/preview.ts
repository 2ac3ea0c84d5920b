import { make } from '../client/dom.ts';
import { summaryOf, type Summary } from './summary.ts';
import styles from './preview.css?inline';

/** In milliseconds: long enough to pass over a link, or to cross from it to its card. */
const pause = 250;
const margin = 8;

const card = make('div', { id: '_preview', role: 'tooltip', hidden: true });
document.head.append(make('style', {}, styles));
document.querySelector('main')!.append(card);

let shown: { link: HTMLAnchorElement; state: string } | undefined;

/** Shows what a link leads to, for as long as the link matches `state` or the pointer is on the card. */
export function preview(link: HTMLAnchorElement, state: string): void {
  setTimeout(async () => {
    const summary = link.matches(state) && (await summaryOf(link));
    if (!summary || !link.matches(state)) return;
    dismiss();
    shown = { link, state };
    link.setAttribute('aria-describedby', card.id);
    fill(summary);
    place(link);
  }, pause);
}

function fill({ kicker, title, notice, text }: Summary): void {
  const lines = Object.entries({ kicker, title, error: notice, text }).filter(([, words]) => words);
  card.replaceChildren(...lines.map(([className, words]) => make('p', { className }, words)));
  card.hidden = false;
}

function place(link: HTMLAnchorElement): void {
  const { left, top, bottom } = link.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = card;
  const fitsAbove = top - height - margin > 0;
  const rightmost = document.documentElement.clientWidth - width - margin;
  card.style.left = `${scrollX + Math.max(margin, Math.min(left, rightmost))}px`;
  card.style.top = `${scrollY + (fitsAbove ? top - height - margin : bottom + margin)}px`;
}

function dismiss(): void {
  shown?.link.removeAttribute('aria-describedby');
  shown = undefined;
  card.hidden = true;
}

function dismissIfLeft(): void {
  if (shown && !shown.link.matches(shown.state) && !card.matches(':hover')) dismiss();
}

addEventListener('pointerout', () => shown && setTimeout(dismissIfLeft, pause));
addEventListener('focusout', () => setTimeout(dismissIfLeft));
addEventListener('keydown', ({ key }: KeyboardEvent) => key === 'Escape' && dismiss());
addEventListener('pointerdown', ({ target }) => card.contains(target as Node) || dismiss());
addEventListener('pagehide', dismiss);
