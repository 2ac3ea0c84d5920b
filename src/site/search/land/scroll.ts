const margin = 12;

/** Scrolls so that the screen starts at `start`, or as near to it as leaves all the `marks` in view. */
export function scrollToShow(marks: Element[], start: Element): void {
  const first = marks[0]!;
  const row = first.closest('tbody tr');
  // A marked row's headers follow it down the page.
  const heads = row?.closest('table')?.tHead;
  const covered = stuckHeight() + (heads && row.parentNode!.contains(start) ? heads.offsetHeight : margin);
  const foot = innerHeight - parseFloat(getComputedStyle(document.documentElement).scrollPaddingBottom);
  const showingAll = Math.max(topOf(start) - covered, marks.at(-1)!.getBoundingClientRect().bottom - foot);
  const showingFirst = topOf(first) - stuckHeight() - (heads?.offsetHeight ?? margin);
  scrollBy({ top: Math.min(showingAll, showingFirst), behavior: 'instant' });
}

/** Scrolls a wide table sideways until this column is in view, beside the first, which stays put. */
export function showColumn(within: Element, column: number): void {
  const frame = within.closest('.table-scroll');
  const cell = frame?.querySelector('tr')?.cells[column];
  if (!frame || !cell) return;
  const [inner, outer] = [cell.getBoundingClientRect(), frame.getBoundingClientRect()];
  frame.scrollLeft += Math.max(0, inner.right - outer.right) + Math.min(0, inner.left - outer.left);
}

function topOf(element: Element): number {
  return element.getBoundingClientRect().top;
}

/** How much of the top of the screen is taken by a notice or a masthead that stays there. */
function stuckHeight(): number {
  const heights = [...document.querySelectorAll<HTMLElement>('body > *, header > *, main > *')].map((bar) => {
    const { position, top } = getComputedStyle(bar);
    const isStuck = /sticky|fixed/.test(position) && parseFloat(top) < margin;
    return isStuck && bar.offsetHeight < innerHeight / 3 ? bar.offsetHeight : 0;
  });
  return Math.max(0, ...heights);
}
