import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pageAddress } from '../../../base/kinds.ts';
import { slug } from '../../../base/slug.ts';
import { api, json } from '../api.ts';
import { TextBox, TickBox } from '../forms/Controls.tsx';
import { goTo } from '../route.ts';
import { ActionDialog, type PageDialogProps } from './ActionDialog.tsx';

export function Rename({ editor, onClose }: PageDialogProps): JSX.Element {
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
