import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, json } from '../api.ts';
import { issueChoices } from '../forms/choices.ts';
import { TextBox, TickBox } from '../forms/Controls.tsx';
import { Select } from '../forms/Select.tsx';
import { goTo } from '../route.ts';
import { ActionDialog, type PageDialogProps } from './ActionDialog.tsx';

export function Revise({ editor: { page, pages }, onClose }: PageDialogProps): JSX.Element {
  const [issue, setIssue] = useState(pages.find(({ isComing }) => isComing)?.id ?? '');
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
