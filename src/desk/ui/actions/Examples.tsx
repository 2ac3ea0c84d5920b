import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api.ts';
import { usePages } from '../pages/use-pages.ts';
import { ActionDialog } from './ActionDialog.tsx';
import './actions.css';
import { Dependents } from './Delete.tsx';

/** Offers to delete the pages that the campaign started with, while any is still as it came. */
export function Examples({
  warning = 'Players will get them too, unless you remove them.',
}): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const [isRemoved, setRemoved] = useState(false);
  const examples = (usePages().pages ?? []).filter(({ isExample }) => isExample);
  if (examples.length === 0 || isRemoved) return null;
  async function remove(): Promise<void> {
    for (const { file } of examples) await api.actions.delete.$post({ json: { file } });
    setRemoved(true);
  }
  const titles = new Intl.ListFormat('en-GB').format(examples.map(({ title }) => `“${title}”`));
  return (
    <>
      <p class="examples">
        <span>
          Your campaign came with examples: {titles}. {warning}
        </span>
        <button onClick={() => setOpen(true)}>Remove the examples</button>
      </p>
      {isOpen && (
        <ActionDialog
          title="Remove the examples?"
          button="Remove"
          action={remove}
          onClose={() => setOpen(false)}
        >
          <Dependents pages={examples} />
          <p>You can bring them back from the list of pages.</p>
        </ActionDialog>
      )}
    </>
  );
}
