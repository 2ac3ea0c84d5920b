import type { Hidden } from '../hidden.ts';
import { isReleasable } from '../secret-terms.ts';
import { findLabel } from './label.ts';
import { secretsAt } from './nest.ts';
import type { Scan } from './scan.ts';

/**
 * A section or labelled passage ends with the `<Secret until>` or `<Secret for>` that it starts in, so what follows
 * that must still be scanned. This gives the last line that a passage really hides, if it ends early in that way.
 */
export function earlyEnd(scan: Scan, marked: Hidden[], { start, end }: Hidden): number | undefined {
  const secret = secretsAt(marked, start).findLast((each) => isReleasable(each) && start < each.innerEnd);
  if (!secret || start === secret.start || end <= secret.end) return undefined;
  const index = scan.indexAt(secret.end - 1);
  const label = findLabel(scan.text.slice(secret.end, scan.lines[index]!.end), secret.end, true);
  if (label) scan.doubt(label);
  return index;
}
