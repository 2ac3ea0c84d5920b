import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { kinds, pageKinds, type PageKind } from '../../../base/kinds.ts';
import { api, json } from '../api.ts';
import { issueChoices, kindChoices } from '../forms/choices.ts';
import { TextBox } from '../forms/Controls.tsx';
import { Select } from '../forms/Select.tsx';
import { usePages } from '../pages/use-pages.ts';
import { goTo } from '../route.ts';
import { useLoad } from '../controls/use-load.ts';
import { ActionDialog } from './ActionDialog.tsx';

/** A button for each kind of page. */
export function NewPageButtons(): JSX.Element {
  const [kind, setKind] = useState<PageKind>();
  return (
    <>
      {pageKinds.map((each) => (
        <button class={each === 'issue' ? 'primary' : undefined} onClick={() => setKind(each)}>
          New {kinds[each].noun}
        </button>
      ))}
      {kind && <NewPage kind={kind} onClose={() => setKind(undefined)} />}
    </>
  );
}

function NewPage({ kind, onClose }: { kind: PageKind; onClose(): void }): JSX.Element {
  const [typed, setTyped] = useState({ title: '', series: '', number: '', issue: '', loreKind: 'topic' });
  const { pages = [] } = usePages();
  const { series = [], kinds: loreKinds = [] } = useLoad(() => json(api.forms.$get()), []).value ?? {};
  const bind = (key: keyof typeof typed): { value: string; onChange(value: string): void } => ({
    value: typed[key],
    onChange: (value) => setTyped({ ...typed, [key]: value }),
  });
  async function start(): Promise<void> {
    if (kind !== 'issue' && !typed.title.trim()) throw new Error('Give it a title.');
    goTo('write', (await json(api.actions.new.$post({ json: { kind, ...typed } }))).file);
  }
  return (
    <ActionDialog title={`New ${kinds[kind].noun}`} button="Start writing" action={start} onClose={onClose}>
      <TextBox
        label="Title"
        hint="It starts as a draft, which players don’t get."
        autofocus
        {...bind('title')}
      />
      {kind === 'lore' && (
        <Select
          label="Kind"
          hint="You can add your own, such as quests, in Settings."
          choices={kindChoices(loreKinds)}
          {...bind('loreKind')}
        />
      )}
      {kind === 'issue' && series.length > 1 && (
        <Select
          label="Series"
          choices={[['', 'The usual one'], ...series.map((title): [string, string] => [title, title])]}
          {...bind('series')}
        />
      )}
      {kind === 'issue' ? (
        <TextBox label="Number" hint="Left empty, it is the next." {...bind('number')} />
      ) : (
        <Select
          label="Goes out with"
          choices={[['', 'No issue'], ...issueChoices(pages)]}
          {...bind('issue')}
        />
      )}
    </ActionDialog>
  );
}
