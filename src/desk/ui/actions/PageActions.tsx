import type { ComponentType, JSX } from 'preact';
import type { Editor } from '../editor/handle.ts';
import type { PageDialogProps } from './ActionDialog.tsx';
import { Delete } from './Delete.tsx';
import { Rename } from './Rename.tsx';
import { Revise } from './Revise.tsx';

export function PageActions({ editor }: { editor: Editor }): JSX.Element {
  const dialogs: Record<string, ComponentType<PageDialogProps>> = {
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
