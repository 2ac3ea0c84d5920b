import type { JSX } from 'preact';
import type { ListedPage } from '../../../authoring/list-pages.ts';
import type { Withheld } from '../../../edition/model.ts';

/** Why players don't have a page, in a word or two. */
export function standingOf({ withheld, issue }: ListedPage): string {
  const words: Record<Withheld, string> = {
    draft: 'Draft',
    secret: 'Secret',
    future: 'Not yet due',
    'with its issue': `Waits for issue ${issue}`,
    'with its rule': 'Waits for its rule',
  };
  return withheld ? words[withheld] : '';
}

export function Standing({ page }: { page: ListedPage }): JSX.Element | null {
  return page.withheld ? <span class="badge">{standingOf(page)}</span> : null;
}
