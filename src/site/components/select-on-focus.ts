type BoxEvent = { currentTarget: HTMLInputElement };

/** Handlers that select a box's text when the player enters it, so that typing replaces the text. */
export const selectOnFocus = {
  onFocus: ({ currentTarget: box }: BoxEvent): void => box.select(),
  // WebKit and Firefox drop that selection when the mouse button comes up. A later click still places the caret.
  onMouseDown({ currentTarget: box }: BoxEvent): void {
    const isEntering = box !== document.activeElement;
    box.onmouseup = (event) => {
      if (!isEntering) return;
      event.preventDefault();
      box.select();
    };
  },
};
