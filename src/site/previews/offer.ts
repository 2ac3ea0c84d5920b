/** Loads the script for link previews once a mouse or the keyboard reaches a link. A touch never does. */
function offer(event: PointerEvent | FocusEvent): void {
  if ('pointerType' in event && event.pointerType === 'touch') return;
  const link = (event.target as Element).closest?.<HTMLAnchorElement>('a[data-preview]');
  const state = event.type === 'focusin' ? ':focus-visible' : ':hover';
  if (link?.matches(state))
    import('./preview.ts').then(
      (module) => module.preview(link, state),
      () => {},
    );
}
addEventListener('pointerover', offer);
addEventListener('focusin', offer);

export {};
