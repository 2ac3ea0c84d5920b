import { findLeftover } from './leftovers.ts';
import { findSigns } from './signs/index.ts';
import { flatten } from './signs/nest.ts';

/** The first secret, comment or sign of either in some raw text, for a file that is published whole or not at all. */
export function firstMarkOfSecret(typed: string): { mark: string; line: number } | undefined {
  const text = typed.replace(/\r\n?/g, '\n').replace(/[\uFEFF\uFDD0-\uFDEF]/g, '');
  const { hidden, doubts } = findSigns(text, 0, () => undefined);
  const span = flatten(hidden).find(({ kind }) => kind !== 'tag');
  const leftover = findLeftover(text.replace(/<public>[^<]*<\/public>/gi, ''));
  const at = Math.min(
    span?.start ?? Infinity,
    doubts[0]?.at ?? Infinity,
    leftover ? Math.max(text.indexOf(leftover), 0) : Infinity,
  );
  if (at === Infinity) return undefined;
  const hasMark = span?.start === at && span.innerStart > at;
  const mark = text
    .slice(at, hasMark ? span.innerStart : at + 30)
    .split('\n', 1)[0]!
    .toWellFormed();
  return { mark, line: text.slice(0, at).split('\n').length };
}
