import type { ListedPage } from '../../../authoring/list-pages.ts';
import { kinds, pageKinds } from '../../../base/kinds.ts';
import { slug } from '../../../base/slug.ts';

export interface Group {
  title: string;
  pages: ListedPage[];
}

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** Each kind's pages: issues from the newest, with drafts before them, and the others by title. */
export function groupPages(pages: ListedPage[]): Group[] {
  const newest = (a: ListedPage, b: ListedPage): number =>
    Number(b.draft) - Number(a.draft) || compare(b.id, a.id);
  const byTitle = (a: ListedPage, b: ListedPage): number =>
    compare(a.title, b.title) ||
    Number(!!a.revises) - Number(!!b.revises) ||
    compare(a.issue ?? '', b.issue ?? '');
  return pageKinds.map((kind) => ({
    title: kinds[kind].title,
    pages: pages
      .filter((page) => page.kind === kind)
      .sort(kinds[kind].form === 'numbered' ? newest : byTitle),
  }));
}

/** A test of whether a page's slugged names hold every word of a query, in any order, case or accents. */
export function matching(query: string): (names: string) => boolean {
  const words = slug(query).split('-');
  return (names) => words.every((word) => names.includes(word));
}
