import { posix } from 'node:path';
import { kinds } from '../base/kinds.ts';
import { memoize, obtain } from '../base/lazy.ts';
import { problem, type Problem } from '../base/problems.ts';
import { slug } from '../base/slug.ts';
import { startOf } from './files.ts';
import type { SourcePage } from './page.ts';

const underOtherIds = memoize<SourcePage, Map<string, SourcePage>>(() => new Map());

/** Whether a page can do without its id. Other pages wait for an issue, or revise a rule, by its id. */
function givesWay(page: SourcePage): boolean {
  const { form } = kinds[page.kind];
  return page.isNote ? form !== 'numbered' : form === 'plain' && (page.fields.draft || page.fields.secret);
}

/**
 * Pages with an id each. Subfolders often hold notes of the same name, so a withheld one takes its folder's name
 * too. Any other clash is a problem.
 */
export function withoutClashes(all: SourcePage[]): { pages: SourcePage[]; clashes: Problem[] } {
  const byId = new Map<string, SourcePage>();
  const clashes: Problem[] = [];
  const kept = new Map<SourcePage, SourcePage>();
  const counts = new Map<string, number>();
  for (const page of all.toSorted((a, b) => Number(givesWay(a)) - Number(givesWay(b)))) {
    const first = byId.get(`${page.kind}/${page.id}`);
    const folder = posix.dirname(page.file);
    // Beside its namesake, a withheld page may be meant to take that one's place.
    if (first && !(givesWay(page) && (page.isNote || folder !== posix.dirname(first.file)))) {
      const message = `This page has the same id, "${page.id}", as ${first.file}.`;
      clashes.push({ ...problem(startOf(page.file), message, 'Rename one of the two files.'), grave: true });
      continue;
    }
    const longer = slug(`${page.id} ${posix.basename(folder)}`);
    let id = first ? longer : page.id;
    while (byId.has(`${page.kind}/${id}`))
      id = `${longer}-${counts.set(longer, (counts.get(longer) ?? 1) + 1).get(longer)}`;
    byId.set(`${page.kind}/${id}`, page);
    kept.set(page, first ? obtain(underOtherIds(page), id, () => ({ ...page, id })) : page);
  }
  return { pages: all.flatMap((page) => kept.get(page) ?? []), clashes };
}
