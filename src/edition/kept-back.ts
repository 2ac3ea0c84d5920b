import { tally } from '../base/tally.ts';
import type { Edition } from './model.ts';

/** One line for the GM on how much players don't get. */
export function describeKeptBack({ pages, secrets, comments }: Edition['withheld']): string {
  const passages = tally({ passage: secrets + comments });
  const kinds = passages && ` (${tally({ secret: secrets, comment: comments })})`;
  return `Withheld ${[tally({ page: pages }), passages + kinds].filter(Boolean).join(' and ') || 'nothing'}.`;
}
