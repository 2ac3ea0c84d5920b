import type { Fate } from './cut.ts';
import type { Hidden } from './hidden.ts';
import type { SecretMark } from './nodes.ts';
import type { Terms } from './secret-terms.ts';

/** Whose eyes a page is read for: the GM's, one reader's, or with neither everyone's. */
export interface Viewpoint {
  forGm: boolean;
  reader?: string;
  /** Whether everyone has an issue, and so the secrets that waited for it. */
  isPublished(issue: string): boolean;
  /** Who has a secret that everyone doesn't. Without this, nobody has. */
  readersOf?(terms: Terms): string[];
}

/** What becomes of each secret that is not within one that is cut. A mark that would add nothing is left out. */
export function decideFates(hidden: Hidden[], viewpoint: Viewpoint): Map<Hidden, Fate> {
  const fates = new Map<Hidden, Fate>();
  const visit = (spans: Hidden[], around?: SecretMark): void => {
    for (const span of spans) {
      if (span.kind !== 'secret') continue;
      const fate = fateOf(span, viewpoint, around);
      fates.set(span, fate);
      if (fate !== 'cut') visit(span.children, fate === 'show' ? around : fate);
    }
  };
  visit(hidden);
  return fates;
}

function fateOf(
  secret: Hidden,
  { forGm, reader, isPublished, readersOf }: Viewpoint,
  around?: SecretMark,
): Fate {
  const { until } = secret;
  if (until !== undefined && isPublished(until)) return 'show';
  if (!forGm && reader === undefined) return 'cut';
  const named = readersOf?.(secret) ?? [];
  if (!forGm) return !named.includes(reader!) ? 'cut' : around ? 'show' : { yours: true };

  if (around && around.until === undefined && !around.for) return 'show';
  const readers =
    around?.until === undefined ? named.filter((name) => around?.for?.includes(name) ?? true) : named;
  const mark = { until, ...(readers.length > 0 && { for: readers }) };
  return JSON.stringify(mark) === JSON.stringify(around) ? 'show' : mark;
}
