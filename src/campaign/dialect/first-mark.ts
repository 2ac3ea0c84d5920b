import { findHidden } from './hidden.ts';
import { findLeftover } from './leftovers.ts';

/** The first secret, comment or sign of either in some raw text, for a file that is published whole or not at all. */
export function firstMarkOfSecret(text: string): { mark: string; line: number } | undefined {
  const [hidden] = findHidden(text, 0, () => undefined);
  const mark = hidden ? text.slice(hidden.start, hidden.innerStart) : findLeftover(text, true);
  if (!mark) return undefined;
  return { mark, line: text.slice(0, hidden?.start ?? Math.max(0, text.indexOf(mark))).split('\n').length };
}
