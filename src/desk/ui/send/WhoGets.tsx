import type { JSX } from 'preact';
import { countParts } from '../../../publishing/send/count-parts.ts';
import type { ReadersReview } from '../../../publishing/send/review.ts';
import type { Part } from '../../../publishing/send/who-gets.ts';
import { linkTo } from '../route.ts';
import { PageLink } from './PageLink.tsx';

function Parts({ parts }: { parts: Part[] }): JSX.Element {
  return (
    <ul class="secrets">
      {[...Map.groupBy(parts, ({ file }) => file).values()].map((ofPage) => (
        <li>
          <PageLink page={ofPage[0]!} note={ofPage[0]!.text === undefined ? 'the whole page' : undefined} />
          {ofPage.map(
            ({ text, until }) =>
              text !== undefined && (
                <blockquote>
                  {text}
                  {until && <span class="meta"> (goes out with issue {until})</span>}
                </blockquote>
              ),
          )}
        </li>
      ))}
    </ul>
  );
}

/** What each reader gets that not everyone does. */
export function WhoGets({ readers }: { readers: ReadersReview[] }): JSX.Element | null {
  if (readers.length === 0) return null;
  return (
    <section class="who-gets">
      <h2>For some readers alone</h2>
      {readers.map(({ name, isInvited, fresh, had }) => (
        <section aria-label={name}>
          <h3>{name}</h3>
          {!isInvited && (
            <p class="meta">
              Has no link yet. <a href={linkTo('readers')}>Invite {name}</a>
            </p>
          )}
          {fresh.length > 0 ? <Parts parts={fresh} /> : <p>{had.length > 0 ? 'Nothing new.' : 'Nothing.'}</p>}
          {had.length > 0 && (
            <details>
              <summary>Already has {countParts(had)}</summary>
              <Parts parts={had} />
            </details>
          )}
        </section>
      ))}
    </section>
  );
}
