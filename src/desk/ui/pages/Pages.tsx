import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { kinds } from '../../../base/kinds.ts';
import { slug } from '../../../base/slug.ts';
import { goTo, linkTo } from '../route.ts';
import { Failure } from '../shared/Failure.tsx';
import { Field } from '../shared/Field.tsx';
import { groupPages, matching, type Group } from './groups.ts';
import './pages.css';
import { Standing, standingOf } from './Standing.tsx';
import { usePages } from './use-pages.ts';

/** Controls beside the heading, for what makes pages. */
const listActions: ComponentType[] = [];

const shownAtFirst = 25;

/** The list of pages. */
export function Pages(): JSX.Element {
  const { pages, error } = usePages();
  const [query, setQuery] = useState('');
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (matchMedia('(pointer: fine)').matches && input.current!.focus()), []);
  const [groups, names] = useMemo(() => {
    const all = pages ?? [];
    const named = all.map((page) => {
      const words = [page.title, ...page.aliases, kinds[page.kind].label, page.id, standingOf(page)];
      return [page, slug(words.join(' '))] as const;
    });
    return [groupPages(all), new Map(named)];
  }, [pages]);
  const fits = matching(query);
  const found = groups
    .map(({ title, pages }) => ({ title, pages: pages.filter((page) => fits(names.get(page)!)) }))
    .filter(({ pages }) => pages.length > 0);
  const hits = found.flatMap(({ pages }) => pages);

  function openBest(event: Event): void {
    event.preventDefault();
    const best = hits.find(({ title }) => slug(title) === slug(query)) ?? hits[0];
    if (best && query) goTo('write', best.file);
  }
  return (
    <>
      <div class="list-head">
        <h1>Pages</h1>
        {listActions.map((Action) => (
          <Action />
        ))}
      </div>
      <form role="search" onSubmit={openBest}>
        <Field label="Find a page">
          {(control) => (
            <input
              {...control}
              ref={input}
              type="search"
              autocomplete="off"
              onInput={({ currentTarget }) => setQuery(currentTarget.value)}
            />
          )}
        </Field>
      </form>
      <Failure error={error} />
      <p class="meta" role="status">
        {query && (hits.length > 0 ? `${hits.length} found.` : `No page is called “${query}”.`)}
      </p>
      {found.map((group) => (
        <PageGroup key={group.title} {...group} />
      ))}
    </>
  );
}

function PageGroup({ title, pages }: Group): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(
    () => void (isWhole && list.current!.querySelectorAll('a')[shownAtFirst]?.focus()),
    [isWhole],
  );
  return (
    <section aria-label={title}>
      <h2 class="rubric">{title}</h2>
      <ul class="page-list" ref={list}>
        {(isWhole ? pages : pages.slice(0, shownAtFirst)).map((page) => (
          <li key={page.file}>
            <a href={linkTo('write', page.file)}>
              <span class="page-title">{page.title}</span>
              {page.kind === 'issue' && <span class="meta">Issue {page.id}</span>}
              {page.revises && <span class="meta">Revised{page.issue && ` in issue ${page.issue}`}</span>}
              <Standing page={page} />
            </a>
          </li>
        ))}
      </ul>
      {!isWhole && pages.length > shownAtFirst && (
        <button class="quiet" onClick={() => setWhole(true)}>
          Show all {pages.length}
        </button>
      )}
    </section>
  );
}
