import type { JSX } from 'preact';
import type { ListedPage } from '../../../authoring/list-pages.ts';
import { api, json } from '../api.ts';
import { Failure } from '../controls/Failure.tsx';
import { useLoad } from '../controls/use-load.ts';
import { goTo, isSettingsFile, linkTo } from '../route.ts';
import { flushAll } from '../saving/document.ts';
import { ActionDialog, type PageDialogProps } from './ActionDialog.tsx';
import { offerUndo } from './Deleted.tsx';

export function Delete({ editor: { page }, onClose }: PageDialogProps): JSX.Element {
  async function remove(): Promise<void> {
    offerUndo((await json(api.actions.delete.$post({ json: { file: page.file } }))).time);
    goTo('pages');
  }
  return (
    <ActionDialog title={`Delete “${page.title}”?`} button="Delete" action={remove} onClose={onClose}>
      <Dependents pages={[page]} />
      <p>
        {page.revises && !page.withheld && 'The rule goes back to its other versions. '}You can bring it back
        from the list of pages.
      </p>
    </ActionDialog>
  );
}

/** The other pages that need these. */
export function Dependents({ pages }: { pages: ListedPage[] }): JSX.Element {
  const files = pages.map(({ file }) => file);
  const { value: dependents, error } = useLoad(async () => {
    await flushAll();
    const found = await Promise.all(
      files.map((file) => json(api.actions.dependents.$get({ query: { file } }))),
    );
    return found.flat().filter(({ file }) => !files.includes(file));
  }, []);
  const it = pages.length === 1 ? 'it' : 'them';
  return (
    <>
      <Failure error={error} />
      <div role="status">
        {!dependents && !error && <p>Looking for links to {it}…</p>}
        {dependents?.length === 0 && <p>No other page links to {it}.</p>}
        {!!dependents?.length && (
          <>
            <p>These pages name {it}, and may need putting right before the site can go online again:</p>
            <ul>
              {dependents.map(({ file, title, how }) => (
                <li>
                  <a href={isSettingsFile(file) ? linkTo('settings') : linkTo('write', file)}>{title}</a>{' '}
                  {how}.
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
    </>
  );
}
