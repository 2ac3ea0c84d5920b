import type { ListedPage } from '../../../authoring/list-pages.ts';
import type { LoreKind } from '../../../campaign/lore-kinds.ts';
import { standingOf } from '../pages/Standing.tsx';
import type { Choice } from './use-form.ts';

const naturally = new Intl.Collator('en', { numeric: true }).compare;

/** Issues by their ids: those that aren't out yet, and then the newest first. */
export function issueChoices(pages: ListedPage[]): Choice[] {
  return pages
    .filter(({ kind }) => kind === 'issue')
    .sort((a, b) => Number(!a.withheld) - Number(!b.withheld) || naturally(b.id, a.id))
    .map((page) => [
      page.id,
      `${page.id}: ${page.title} (${standingOf(page).replace(/^./, (first) => first.toLowerCase()) || 'already out'})`,
    ]);
}

export function kindChoices(kinds: LoreKind[]): Choice[] {
  return kinds.map(({ id, name }) => [id, name.replace(/^./u, (first) => first.toUpperCase())]);
}

export function ruleChoices(pages: ListedPage[]): Choice[] {
  return pages.filter(({ kind, revises }) => kind === 'rule' && !revises).map(({ id, title }) => [id, title]);
}
