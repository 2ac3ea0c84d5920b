import { useEffect, useState } from 'preact/hooks';
import { make } from '../client/dom.ts';

/** Longer than the gap between the two taps of a double tap, in milliseconds. */
const pause = 600;

/**
 * Whether some controls should ignore taps, because they have only just moved or changed their job. `layout` is
 * any text that changes when they do. The second tap of a double tap would otherwise land on the wrong one.
 */
export function useSecondTapGuard(layout: string, before = layout): boolean {
  const [settled, setSettled] = useState(before);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(layout), pause);
    return () => clearTimeout(timer);
  }, [layout]);
  return settled !== layout;
}

/** Makes the whole page ignore taps for a moment, after a change that may have moved anything on it. */
export function ignoreSecondTap(): void {
  const shield = document.body.appendChild(make('div', { className: 'tap-shield' }));
  setTimeout(() => shield.remove(), pause);
}
