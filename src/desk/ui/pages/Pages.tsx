import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { kinds } from '../../../base/kinds.ts';
import type { Problem } from '../../../base/problems.ts';
import { slug } from '../../../base/slug.ts';
import { tally } from '../../../base/tally.ts';
import { api, ApiError, json } from '../api.ts';
import { Deleted } from '../actions/Deleted.tsx';
import { Examples } from '../actions/Examples.tsx';
import { NewPageButtons } from '../actions/NewPage.tsx';
import { PublishDrafts } from '../actions/PublishDrafts.tsx';
import { goTo, linkTo } from '../route.ts';
import { Failure } from '../controls/Failure.tsx';
import { Field } from '../controls/Field.tsx';
import { useFollowing } from '../controls/use-following.ts';
import { Unfinished } from '../send/Unfinished.tsx';
import { groupPages, matching, type Group } from './groups.ts';
import './pages.css';
import { Standing, standingOf } from './Standing.tsx';
import { usePages } from './use-pages.ts';

const shownAtFirst = 25;

/** The list of pages. */
export function Pages(): JSX.Element {
  const { pages, error } = usePages();
  const { value: checked } = useFollowing(() => json(api.problems.$get()));
  const problems = useMemo(() => Map.groupBy(checked?.problems ?? [], ({ file }) => file), [checked]);
  const [query, setQuery] = useState('');
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (matchMedia('(pointer: fine)').matches && input.current!.focus()), []);
  const [groups, names] = useMemo(() => {
    const all = pages ?? [];
    const named = all.map((page) => {
      const words = [
        page.title,
        ...page.aliases,
        kinds[page.kind].label,
        page.label ?? '',
        page.list ?? '',
        page.id,
        standingOf(page),
      ];
      return [page, slug(words.join(' '))] as const;
    });
    return [groupPages(all), new Map(named)];
  }, [pages]);
  const fits = matching(query);
  const troubled = { title: 'To put right', pages: (pages ?? []).filter(({ file }) => problems.has(file)) };
  const files = new Set(troubled.pages.map(({ file }) => file));
  const elsewhere = (pages && checked?.problems.filter(({ file }) => !files.has(file))) ?? [];
  const found = (query ? groups : [troubled, ...groups])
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
        <NewPageButtons />
      </div>
      <div class="list-tools">
        <Deleted />
        <PublishDrafts />
      </div>
      <Unfinished />
      <Examples />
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
      {pages?.length === 0 && (
        <p>
          There are no pages yet. Press <strong>New issue</strong>, or{' '}
          <a href={linkTo('import')}>import your back issues</a>.
        </p>
      )}
      <p class="meta" role="status">
        {query && (hits.length > 0 ? `${hits.length} found.` : `No page is called “${query}”.`)}
      </p>
      {!query && elsewhere.length > 0 && (
        <Failure
          error={new ApiError('Some problems are outside the pages.', 0, elsewhere.slice(0, shownAtFirst))}
        />
      )}
      {found.map((group) => (
        <PageGroup key={group.title} {...group} problems={problems} />
      ))}
    </>
  );
}

function PageGroup({ title, pages, problems }: Group & { problems: Map<string, Problem[]> }): JSX.Element {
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
              {page.label && !page.title.endsWith(page.label) && <span class="meta">{page.label}</span>}
              {page.revises && <span class="meta">Revised{page.issueLabel && ` in ${page.issueLabel}`}</span>}
              <Standing page={page} />
              {problems.has(page.file) && (
                <span class="badge has-problems">{tally({ problem: problems.get(page.file)!.length })}</span>
              )}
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
