import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { api, json } from '../api.ts';
import { goTo } from '../route.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Failure } from '../controls/Failure.tsx';
import { useAction } from '../controls/use-action.ts';
import { useFollowing } from '../controls/use-following.ts';
import './actions.css';

let justDeleted: number | undefined;

/** Has the list of pages offer to undo this deletion, the next time that it is shown. */
export function offerUndo(time: number): void {
  justDeleted = time;
}

/** The way back for deleted pages. */
export function Deleted(): JSX.Element | null {
  const { value: deleted = [] } = useFollowing(() => json(api.actions.deleted.$get()));
  const [offered] = useState(justDeleted);
  useEffect(() => void (justDeleted = undefined), []);
  const [isOpen, setOpen] = useState(false);
  const { error, run } = useAction();
  if (deleted.length === 0) return null;
  const restore = (time: number): void =>
    run(async () => goTo('write', (await json(api.actions.restore.$post({ json: { time } }))).file));
  const last = deleted.find(({ time }) => time === offered);
  return (
    <>
      <button class="quiet" onClick={() => setOpen(true)}>
        Deleted pages
      </button>
      {last && (
        <div class="undo">
          <p class="notice deleted-page" role="status">
            “{last.title}” is deleted. <button onClick={() => restore(last.time)}>Undo</button>
          </p>
          {!isOpen && <Failure error={error} />}
        </div>
      )}
      {isOpen && (
        <Dialog title="Deleted pages" onClose={() => setOpen(false)}>
          <Failure error={error} />
          {deleted.map(({ time, title }) => (
            <p class="deleted-page">
              <span>
                {title}{' '}
                <span class="meta">
                  {new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
                </span>
              </span>
              <button aria-label={`Bring back ${title}`} onClick={() => restore(time)}>
                Bring back
              </button>
            </p>
          ))}
        </Dialog>
      )}
    </>
  );
}
