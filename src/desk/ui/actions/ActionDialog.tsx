import type { ComponentChildren, JSX } from 'preact';
import '../forms/forms.css';
import { flushAll } from '../saving/document.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Failure } from '../controls/Failure.tsx';
import { useAction } from '../controls/use-action.ts';
import type { Editor } from '../editor/handle.ts';

/** For a dialog that acts on the open page. */
export interface PageDialogProps {
  editor: Editor;
  onClose(): void;
}

interface Props {
  title: string;
  button: string;
  /** Runs once all typing is saved. If it throws, the dialog stays, with the reason and with what was typed. */
  action(): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

export function ActionDialog({ title, button, action, onClose, children }: Props): JSX.Element {
  const { isBusy, error, run } = useAction();
  function submit(event: Event): void {
    event.preventDefault();
    run(() => flushAll().then(action).then(onClose));
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="form" onSubmit={submit}>
        {children}
        <Failure error={error} />
        <div class="actions">
          <button class="primary" aria-busy={isBusy}>
            {isBusy ? 'One moment…' : button}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
