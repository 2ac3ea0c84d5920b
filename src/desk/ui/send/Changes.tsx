import type { ComponentChildren, JSX } from 'preact';
import type { PageRef, PageSecrets } from '../../../authoring/secrets-review.ts';
import { tally } from '../../../base/tally.ts';
import type { KeptBack } from '../../../edition/model.ts';
import type { Review } from '../../../publishing/send/review.ts';
import { linkTo } from '../route.ts';
import { PageLink } from './PageLink.tsx';
import { WhoGets } from './WhoGets.tsx';

const reasons: Record<KeptBack, string> = {
  draft: 'a draft',
  secret: 'a secret page',
  future: 'dated later',
  'with its issue': 'waits for its issue',
  'with its rule': 'waits for its rule',
};

/** A long list starts folded. */
function Folded({
  summary,
  count,
  children,
}: {
  summary: string;
  count: number;
  children: ComponentChildren;
}): JSX.Element | null {
  if (count === 0) return null;
  return (
    <details open={count <= 8}>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}

function Secrets({ pages, showsUntil }: { pages: PageSecrets[]; showsUntil?: boolean }): JSX.Element {
  return (
    <ul class="secrets">
      {pages.map((page) => (
        <li>
          <PageLink page={page} />
          {page.secrets.map(({ text, until }) => (
            <blockquote>
              {text}
              {showsUntil && until && <span class="meta"> (until issue {until})</span>}
            </blockquote>
          ))}
        </li>
      ))}
    </ul>
  );
}

function countSecrets(pages: PageSecrets[]): number {
  return pages.reduce((sum, { secrets }) => sum + secrets.length, 0);
}

/** What players will newly see, the secrets that come out, and what stays hidden. */
export function Changes({ review }: { review: Review }): JSX.Element {
  const { added, changed, removed, revealed, hidden, withheld, linked, knowsOnline, setUp } = review;
  const pages = (summary: string, list: (PageRef & { why?: KeptBack })[]): JSX.Element => (
    <Folded summary={summary} count={list.length}>
      <ul>
        {list.map((page) => (
          <li>
            <PageLink page={page} note={page.why && reasons[page.why]} />
          </li>
        ))}
      </ul>
    </Folded>
  );
  return (
    <>
      <section>
        <h2>What players will newly see</h2>
        {pages(tally({ 'new page': added.length }), added)}
        {pages(tally({ 'changed page': changed.length }), changed)}
        <Folded summary={`${tally({ page: removed.length })} taken off the site`} count={removed.length}>
          <ul>
            {removed.map((title) => (
              <li>{title}</li>
            ))}
          </ul>
        </Folded>
        {knowsOnline ? (
          added.length + changed.length + removed.length === 0 && (
            <p>No page’s text has changed since the site last went online.</p>
          )
        ) : (
          <p class="meta">
            {setUp.host ? 'The site hasn’t been put online from here yet, so it' : 'The site'} has every page
            that is not a draft or a secret, as it now stands.
          </p>
        )}
      </section>
      <section class={revealed.length > 0 ? 'revealed' : undefined}>
        <h2>Secrets that come out</h2>
        {revealed.length > 0 ? <Secrets pages={revealed} /> : <p>None.</p>}
      </section>
      <WhoGets readers={review.readers} />
      <section>
        <h2>What stays hidden</h2>
        {hidden
          .filter(({ secrets }) => secrets.some(({ text }) => !text))
          .map((page) => (
            <p class="notice">
              A secret in <a href={linkTo('write', page.file)}>{page.title}</a> is empty, so it hides nothing.
              To hide words, select them and then press Secret.
            </p>
          ))}
        {linked.length > 0 && (
          <div class="notice">
            <p>
              This issue links to these drafts, so players get only the words of each link. To send one too,
              open it and set “Goes out with” in its Details.
            </p>
            <ul>
              {linked.map((page) => (
                <li>
                  <PageLink page={page} />
                </li>
              ))}
            </ul>
          </div>
        )}
        {pages(tally({ 'whole page': withheld.length }), withheld)}
        <Folded
          summary={`${tally({ secret: countSecrets(hidden) })} in pages that players get`}
          count={countSecrets(hidden)}
        >
          <Secrets pages={hidden} showsUntil />
        </Folded>
        <p class="meta">
          {withheld.length + hidden.length === 0 && 'There are no drafts or secrets. '}Your comments are never
          published.
        </p>
      </section>
    </>
  );
}
