/** Puts off work until the browser has painted what has changed so far. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
