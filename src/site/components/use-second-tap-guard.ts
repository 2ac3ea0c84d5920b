import { useEffect, useState } from 'preact/hooks';

/** Longer than the gap between the two taps of a double tap, in milliseconds. */
const pause = 600;

/**
 * True for a moment after `layout` changes. It stands for what lies where on the screen, so while this is true
 * the second tap of a double tap would land on something that the player didn't aim at.
 */
export function useSecondTapGuard(layout: string, before = layout): boolean {
  const [settled, setSettled] = useState(before);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(layout), pause);
    return () => clearTimeout(timer);
  }, [layout]);
  return settled !== layout;
}
