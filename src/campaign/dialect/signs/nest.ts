import { memoize } from '../../../base/lazy.ts';
import type { Hidden } from '../hidden.ts';
import { lastAtOrBefore } from '../rewrite.ts';
import { isReleasable } from '../secret-terms.ts';

/** Every span, nested ones too, in order. */
export function flatten(spans: Hidden[]): Hidden[] {
  return spans.flatMap((span) => [span, ...flatten(span.children)]);
}

/** The secrets around an offset, outermost first. */
export function secretsAt(hidden: Hidden[], offset: number): Hidden[] {
  const around = hidden[lastAtOrBefore(startsOf(hidden), offset)];
  return around?.kind === 'secret' && offset < around.end
    ? [around, ...secretsAt(around.children, offset)]
    : [];
}

const startsOf = memoize((hidden: Hidden[]) => hidden.map(({ start }) => start));

const hasNoMarks = (span: Hidden): boolean => span.start === span.innerStart;

/**
 * Makes one tree of spans that were found separately. Where two overlap, the first grows to hide both for good, except
 * that a section or labelled passage ends with the `<Secret until>` or `<Secret for>` that it starts in.
 */
export function nest(spans: Hidden[]): Hidden[] {
  const roots: Hidden[] = [];
  const open: Hidden[] = [];
  const sorted = spans
    .map((span): Hidden => ({ ...span, children: [] }))
    .sort(
      (a, b) =>
        a.start - b.start ||
        b.end - a.end ||
        Number(hasNoMarks(b)) - Number(hasNoMarks(a)) ||
        Number(isReleasable(a)) - Number(isReleasable(b)),
    );
  for (const span of sorted) {
    while (open.length > 0 && open.at(-1)!.end <= span.start) open.pop();
    const parent = open.at(-1);
    if (
      parent &&
      isReleasable(parent) &&
      !hasNoMarks(parent) &&
      hasNoMarks(span) &&
      span.start >= parent.innerStart &&
      span.start < parent.innerEnd
    )
      span.end = span.innerEnd = Math.min(span.end, parent.innerEnd);
    else if (parent && span.start < parent.innerStart && span.end > parent.innerStart) {
      // It starts in the parent's opening mark, so has to be hidden as part of the parent.
      Object.assign(span, { start: parent.innerStart, innerStart: parent.innerStart });
    }
    for (let at = open.length - 1; at >= 0 && span.end > open[at]!.end; at--)
      Object.assign(open[at]!, { end: span.end, innerEnd: span.end, until: undefined, for: undefined });
    if (parent && (span.start < parent.innerStart || span.end > parent.innerEnd)) continue;
    (parent?.children ?? roots).push(span);
    // What is deeper than this is hidden with the rest, and needs no mark of its own.
    if (open.length < 50) open.push(span);
  }
  return roots;
}
