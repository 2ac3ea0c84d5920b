import type { JSX } from 'preact';
import type { ListedPage } from '../../../authoring/list-pages.ts';
import type { KeptBack } from '../../../edition/model.ts';
import { isKeptBack } from '../../../edition/withheld.ts';

/** Why players don't have a page, in a word or two. */
export function standingOf({ withheld, issueLabel, isOnline }: ListedPage): string {
  if (isOnline === false) return 'Not online yet';
  const words: Record<KeptBack, string> = {
    draft: 'Draft',
    secret: 'Secret',
    future: 'Not yet due',
    'with its issue': `Waits for ${issueLabel ?? 'a missing issue'}`,
    'with its rule': 'Waits for its rule',
  };
  return isKeptBack(withheld) ? words[withheld] : (withheld?.replace(/^f/, 'F') ?? '');
}

export function Standing({ page }: { page: ListedPage }): JSX.Element | null {
  const words = page.isExample ? 'Example' : standingOf(page);
  return words ? <span class="badge">{words}</span> : null;
}
