import type { Issue } from '../../edition/model.ts';

/** Such as "Issue 14.0 · December 1996 · Game date: August 3rd". */
export function dateline({ label, date, gameDate }: Issue): string {
  return [label, date?.text, gameDate && `Game date: ${gameDate.text}`].filter(Boolean).join(' · ');
}
