import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pageAddress } from '../../../base/kinds.ts';
import { slug } from '../../../base/slug.ts';
import { isAwaited } from '../../../edition/withheld.ts';
import { api, json } from '../api.ts';
import type { Editor } from '../editor/handle.ts';
import { issueChoices } from '../forms/choices.ts';
import { TextBox, TickBox } from '../forms/Controls.tsx';
import { Select } from '../forms/Select.tsx';
import { goTo, linkTo } from '../route.ts';
import { flushAll } from '../saving/document.ts';
import { Failure } from '../controls/Failure.tsx';
import { useLoad } from '../controls/use-load.ts';
import { ActionDialog } from './ActionDialog.tsx';
import { offerUndo } from './Deleted.tsx';

interface Props {
  editor: Editor;
  onClose(): void;
}

export function PageActions({ editor }: { editor: Editor }): JSX.Element {
  const dialogs: Record<string, ComponentType<Props>> = {
    ...(editor.page.kind === 'rule' && { Revise }),
    Rename,
    Delete,
  };
  return (
    <>
      {Object.entries(dialogs).map(([label, Shown]) => (
        <button
          class="quiet"
          onClick={() => editor.showDialog((close) => <Shown editor={editor} onClose={close} />)}
        >
          {label}
        </button>
      ))}
    </>
  );
}

function Revise({ editor: { page, pages }, onClose }: Props): JSX.Element {
  const coming = issueChoices(pages.filter(({ withheld }) => isAwaited(withheld)));
  const [issue, setIssue] = useState(coming[0]?.[0] ?? '');
  const [change, setChange] = useState('');
  const [repeal, setRepeal] = useState(false);
  async function start(): Promise<void> {
    const chosen = issue || (await json(api.actions.new.$post({ json: { kind: 'issue' } }))).file;
    setIssue(chosen);
    goTo(
      'write',
      (await json(api.actions.revise.$post({ json: { rule: page.file, issue: chosen, change, repeal } })))
        .file,
    );
  }
  return (
    <ActionDialog
      title={`Revise “${page.title}”`}
      button="Start the revision"
      action={start}
      onClose={onClose}
    >
      <p>You get a draft copy of the rule as players know it. The old version stays in the rule’s history.</p>
      <Select
        label="Goes out with"
        value={issue}
        choices={[['', 'A new issue'], ...issueChoices(pages)]}
        onChange={setIssue}
      />
      <TextBox
        label="What changes"
        hint="A note for players. You can write it later."
        autofocus
        value={change}
        onChange={setChange}
      />
      <TickBox label="End the rule" checked={repeal} onChange={setRepeal} />
    </ActionDialog>
  );
}

function Rename({ editor, onClose }: Props): JSX.Element {
  const { page, document } = editor;
  const [title, setTitle] = useState(page.title);
  const isAhead = page.revises && page.withheld;
  const [moves, setMoves] = useState(!isAhead && slug(page.title) === page.id);
  const [typed, setTyped] = useState<string>();
  const address = typed ?? slug(title);
  async function rename(): Promise<void> {
    const { file } = await json(
      api.actions.rename.$post({ json: { file: page.file, title, address: moves ? address : undefined } }),
    );
    if (file !== page.file) return goTo('write', file);
    await document.flush();
  }
  const whence = page.withheld
    ? 'Players keep reading the old name wherever they could read it before.'
    : 'The old address still leads to it.';
  return (
    <ActionDialog title={`Rename “${page.title}”`} button="Rename" action={rename} onClose={onClose}>
      <TextBox
        label="New title"
        hint="Links to it follow, in every page."
        autofocus
        value={title}
        onChange={setTitle}
      />
      {!isAhead && <TickBox label="Change its address too" checked={moves} onChange={setMoves} />}
      {moves && (
        <TextBox
          label="New address"
          hint={`It will be at ${pageAddress({ kind: page.kind, id: slug(address) })}.`}
          value={address}
          onChange={setTyped}
        />
      )}
      {(moves || page.withheld) && <p class="meta">{whence}</p>}
    </ActionDialog>
  );
}

function Delete({ editor: { page }, onClose }: Props): JSX.Element {
  const { file, title } = page;
  const { value: dependents, error } = useLoad(
    () => flushAll().then(() => json(api.actions.dependents.$get({ query: { file } }))),
    [],
  );
  async function remove(): Promise<void> {
    offerUndo((await json(api.actions.delete.$post({ json: { file } }))).time);
    goTo('pages');
  }
  return (
    <ActionDialog title={`Delete “${title}”?`} button="Delete" action={remove} onClose={onClose}>
      <Failure error={error} />
      <div role="status">
        {!dependents && !error && <p>Looking for links to it…</p>}
        {dependents?.length === 0 && <p>No other page links to it.</p>}
        {!!dependents?.length && (
          <>
            <p>These pages name it, and may need putting right before the site can go online again:</p>
            <ul>
              {dependents.map((each) => (
                <li>
                  <a href={/\.ya?ml$/i.test(each.file) ? linkTo('settings') : linkTo('write', each.file)}>
                    {each.title}
                  </a>{' '}
                  {each.how}.
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
      <p>
        {page.revises && !page.withheld && 'The rule goes back to its other versions. '}You can bring it back
        from the list of pages.
      </p>
    </ActionDialog>
  );
}
