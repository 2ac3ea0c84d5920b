// The stylesheet shows an abbreviation's tip while it has the focus or the pointer. This lets a reader close it.
// It listens on the window, so that it serves abbreviations that a script adds later, as search does.

function termAt({ target }: Event): HTMLElement | null | undefined {
  return (target as Element).closest?.<HTMLElement>('abbr[title]');
}

function closeTips(): void {
  for (const term of document.querySelectorAll('abbr:is(:hover, :focus)')) term.classList.add('dismissed');
}

addEventListener('keydown', ({ key }: KeyboardEvent) => key === 'Escape' && closeTips());
addEventListener('focusout', (event) => termAt(event)?.classList.remove('dismissed'));
addEventListener('pointerdown', (event) => {
  const term = termAt(event);
  const wasOpen = term?.matches(':focus:not(.dismissed)');
  closeTips();
  term?.classList.toggle('dismissed', wasOpen);
});

// Under a mouse the title is put aside, or the browser's own tooltip would double ours.
addEventListener('pointerover', (event: PointerEvent) => {
  const term = termAt(event);
  if (!term?.title || event.pointerType === 'touch') return;
  term.dataset['title'] = term.title;
  term.title = '';
  term.onpointerleave = () => {
    term.title ||= term.dataset['title']!;
    delete term.dataset['title'];
    if (!term.matches(':focus')) term.classList.remove('dismissed');
  };
});

export {};
