import type { Hidden } from '../hidden.ts';
import { lastAtOrBefore } from '../rewrite.ts';
import { isReleasable } from '../secret-terms.ts';
import { findLabel } from './label.ts';
import type { Scan } from './scan.ts';

/**
 * A section or labelled passage ends with the `<Secret until>` or `<Secret for>` that it starts in, so what follows
 * that must still be scanned. This gives the last line that a passage really hides, if it ends early in that way.
 */
export function earlyEndFinder(scan: Scan, marked: Hidden[]): (passage: Hidden) => number | undefined {
  const starts = new Map<Hidden[], number[]>();
  const around = (spans: Hidden[], offset: number): Hidden | undefined => {
    const rising =
      starts.get(spans) ??
      starts
        .set(
          spans,
          spans.map(({ start }) => start),
        )
        .get(spans)!;
    const span = spans[lastAtOrBefore(rising, offset)];
    if (!span || offset >= span.innerEnd || !isReleasable(span)) return undefined;
    return around(span.children, offset) ?? span;
  };
  return ({ start, end }) => {
    const secret = around(marked, start);
    if (!secret || start === secret.start || end <= secret.end) return undefined;
    const index = scan.indexAt(secret.end - 1);
    const label = findLabel(scan.text.slice(secret.end, scan.lines[index]!.end), secret.end, true);
    if (label) scan.doubt(label);
    return index;
  };
}
