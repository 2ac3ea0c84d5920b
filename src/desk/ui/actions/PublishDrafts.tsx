import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ListedPage } from '../../../authoring/list-pages.ts';
import { kinds } from '../../../base/kinds.ts';
import { tally } from '../../../base/tally.ts';
import { api, json } from '../api.ts';
import { TickBox } from '../forms/Controls.tsx';
import { useSettled } from '../forms/use-settled.ts';
import { usePages } from '../pages/use-pages.ts';
import { goTo } from '../route.ts';
import { siteOnly } from '../send/Send.tsx';
import { ActionDialog } from './ActionDialog.tsx';

/** For drafts that need no sending of their own, such as imported back issues and lore. */
export function PublishDrafts(): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const drafts = (usePages().pages ?? []).filter(({ draft, withheld }) => draft && withheld !== 'secret');
  if (drafts.length === 0) return null;
  return (
    <>
      <button class="quiet" onClick={() => setOpen(true)}>
        Publish drafts
      </button>
      {isOpen && <PublishDialog drafts={drafts} onClose={() => setOpen(false)} />}
    </>
  );
}

const idOf = ({ kind, id }: ListedPage): string => `${kinds[kind].folder}/${id}`;

export function PublishDialog({ drafts, onClose }: { drafts: ListedPage[]; onClose(): void }): JSX.Element {
  const [ids, setIds] = useState(drafts.length === 1 ? drafts.map(idOf) : []);
  const ticked = new Set(ids);
  const plan = useSettled(ids.join(), () => json(api.publish.$post({ json: { ids, write: false } })));
  const files = new Set(drafts.filter((page) => ticked.has(idOf(page))).map(({ file }) => file));
  const others = plan?.pages.filter(({ file }) => !files.has(file)) ?? [];
  const titles = (pages: { title: string }[]): string => pages.map(({ title }) => title).join(', ');
  async function publish(): Promise<void> {
    if (ids.length === 0) throw new Error('Tick the drafts that players may read.');
    await json(api.publish.$post({ json: { ids, write: true } }));
    goTo('send', siteOnly);
  }
  return (
    <ActionDialog
      title="Publish drafts"
      button={ids.length > 0 ? `Publish ${tally({ draft: ids.length })}` : 'Publish'}
      action={publish}
      onClose={onClose}
    >
      <p>Nobody is told. Players get them when the site is next updated, which you review first.</p>
      {drafts.length > 1 && (
        <TickBox
          label="All of them"
          checked={ids.length === drafts.length}
          onChange={(isOn) => setIds(isOn ? drafts.map(idOf) : [])}
        />
      )}
      <div class="drafts">
        {drafts.map((page) => (
          <TickBox
            key={page.file}
            label={page.title}
            hint={page.label ?? kinds[page.kind].label}
            checked={ticked.has(idOf(page))}
            onChange={(isOn) => setIds(isOn ? [...ids, idOf(page)] : ids.filter((id) => id !== idOf(page)))}
          />
        ))}
      </div>
      <div role="status">
        {others.length > 0 && <p>These go out with them: {titles(others)}.</p>}
        {!!plan?.withSecrets.length && (
          <p class="notice">Secrets that were kept until now come out in: {titles(plan.withSecrets)}.</p>
        )}
      </div>
    </ActionDialog>
  );
}
