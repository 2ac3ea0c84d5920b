import type { JSX } from 'preact';
import { isKeptBack } from '../../../edition/withheld.ts';
import { PublishDialog } from '../actions/PublishDrafts.tsx';
import type { Editor } from '../editor/handle.ts';
import { linkTo } from '../route.ts';
import { siteOnly } from './Send.tsx';

/** The way from a page's text to the players: with its issue, by itself, or as a correction. */
export function SendLink({ editor }: { editor: Editor }): JSX.Element | null {
  const { page, pages } = editor;
  const link = (subject: string, words: string): JSX.Element => (
    <a class="button primary" href={linkTo('send', subject)}>
      {words}
    </a>
  );
  if (page.kind === 'issue') return link(page.id, 'Review and send');
  if (!isKeptBack(page.withheld)) return link(siteOnly, 'Update the site');
  if (page.withheld === 'secret') return null;
  const issue = pages.find(({ kind, id }) => kind === 'issue' && id === page.issue);
  if (issue && isKeptBack(issue.withheld)) return link(issue.id, 'Review its issue');
  const publish = (): void => editor.showDialog((close) => <PublishDialog drafts={[page]} onClose={close} />);
  return page.draft ? (
    <button class="primary" onClick={publish}>
      Publish
    </button>
  ) : null;
}
