import { tally } from '../../base/tally.ts';
import type { Part } from './who-gets.ts';

/** Such as "1 page and 3 passages". */
export function countParts(parts: Part[]): string {
  const page = parts.filter(({ text }) => text === undefined).length;
  return tally({ page, passage: parts.length - page });
}
