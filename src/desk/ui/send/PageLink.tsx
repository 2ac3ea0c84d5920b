import type { JSX } from 'preact';
import type { PageRef } from '../../../authoring/secrets-review.ts';
import { linkTo } from '../route.ts';

export function PageLink({ page, note }: { page: PageRef; note?: string }): JSX.Element {
  return (
    <>
      <a href={linkTo('write', page.file)}>{page.title}</a>{' '}
      <span class="meta">{[page.label, note].filter(Boolean).join(', ')}</span>
    </>
  );
}
