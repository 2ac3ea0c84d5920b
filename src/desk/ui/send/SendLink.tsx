import type { JSX } from 'preact';
import type { Editor } from '../editor/handle.ts';
import { linkTo } from '../route.ts';

/** The way from an issue's text to its review. */
export function SendLink({ editor: { page } }: { editor: Editor }): JSX.Element | null {
  if (page.kind !== 'issue') return null;
  return (
    <a class="button primary" href={linkTo('send', page.id)}>
      Review and send
    </a>
  );
}
