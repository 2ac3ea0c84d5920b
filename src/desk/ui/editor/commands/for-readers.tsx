import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { secretTag } from '../../../../campaign/dialect/secret-terms.ts';
import { Dialog } from '../../controls/Dialog.tsx';
import '../../forms/forms.css';
import { ChangeReader } from '../../readers/ChangeReader.tsx';
import { ReaderTicks } from '../../readers/ReaderTicks.tsx';
import { useReaders } from '../../readers/use-readers.ts';
import type { Editor } from '../handle.ts';
import { apply } from './apply.ts';
import { hide, secretAt } from './hiding.ts';

function Choose({ first, done }: { first: string[]; done(chosen?: string[]): void }): JSX.Element {
  const [chosen, choose] = useState(first);
  return (
    <Dialog title="Secret for some readers" onClose={() => done()}>
      <fieldset class="form-section">
        <legend>Who gets it?</legend>
        <ReaderTicks readers={useReaders()} chosen={chosen} onChange={choose} />
        <ChangeReader />
      </fieldset>
      <button class="primary" onClick={() => done(chosen)}>
        {chosen.length > 0
          ? `Keep it for ${new Intl.ListFormat('en').format(chosen)}`
          : 'Keep it for me alone'}
      </button>
    </Dialog>
  );
}

/** Keeps the selection, or what is typed next, for some readers. Within a secret, it changes who gets that. */
export function keepForReaders(editor: Editor): void {
  const around = (): ReturnType<typeof secretAt> =>
    editor.view.state.selection.main.empty ? secretAt(editor.view.state) : undefined;
  function write(names: string[]): void {
    const secret = around();
    apply(editor, (state) =>
      secret
        ? {
            changes: {
              from: secret.start,
              to: secret.innerStart,
              insert: secretTag({ ...secret, for: names }),
            },
          }
        : hide(state, state.selection.main, { for: names }),
    );
  }
  editor.showDialog((close) => (
    <Choose first={around()?.for ?? []} done={(names) => (close(), names && write(names))} />
  ));
}
