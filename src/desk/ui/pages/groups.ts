import type { ListedPage } from '../../../authoring/list-pages.ts';
import { kinds, pageKinds } from '../../../base/kinds.ts';
import { slug } from '../../../base/slug.ts';

export interface Group {
  title: string;
  pages: ListedPage[];
}

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** Each kind's pages, with the campaign's own kinds of lore apart: issues in the order given, and the others by title. */
export function groupPages(pages: ListedPage[]): Group[] {
  const byTitle = (a: ListedPage, b: ListedPage): number =>
    compare(a.title, b.title) ||
    Number(!!a.revises) - Number(!!b.revises) ||
    compare(a.issue ?? '', b.issue ?? '');
  return pageKinds.flatMap((kind) => {
    const sorted = pages.filter((page) => page.kind === kind);
    if (kind !== 'issue') sorted.sort(byTitle);
    const lists = Map.groupBy(sorted, ({ list = kinds[kind].title }) => list);
    return Array.from(lists, ([title, pages]) => ({ title, pages })).sort((a, b) =>
      compare(a.title, b.title),
    );
  });
}

/** A test of whether a page's slugged names hold every word of a query, in any order, case or accents. */
export function matching(query: string): (names: string) => boolean {
  const words = slug(query).split('-');
  return (names) => words.every((word) => names.includes(word));
}
