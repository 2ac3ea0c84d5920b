import type { ListedPage } from '../../../authoring/list-pages.ts';
import type { LoreKind } from '../../../campaign/lore-kinds.ts';
import { languages } from '../../../language/index.ts';
import { standingOf } from '../pages/Standing.tsx';
import type { Choice } from './use-form.ts';

export function capitalised(words: string): string {
  return words.replace(/^./u, (first) => first.toUpperCase());
}

/** An issue's label, and its title if that says more. */
export function nameOfIssue({ label = '', title }: ListedPage): string {
  return title.endsWith(label) ? title : `${label}: ${title}`;
}

export function issueChoices(pages: ListedPage[]): Choice[] {
  return pages
    .filter(({ kind }) => kind === 'issue')
    .map((page) => [
      page.id,
      `${nameOfIssue(page)} (${standingOf(page).replace(/^./, (first) => first.toLowerCase()) || (page.isOnline ? 'already out' : 'published')})`,
    ]);
}

/** The languages that the site speaks, each by its own name. */
export const languageChoices = Object.keys(languages).map((code): Choice => [
  code,
  capitalised(new Intl.DisplayNames(code, { type: 'language' }).of(code)!),
]);

export function kindChoices(kinds: LoreKind[]): Choice[] {
  return kinds.map(({ id, name }) => [id, capitalised(name)]);
}

export function ruleChoices(pages: ListedPage[]): Choice[] {
  return pages.filter(({ kind, revises }) => kind === 'rule' && !revises).map(({ id, title }) => [id, title]);
}
