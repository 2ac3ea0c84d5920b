import { api, json } from '../api.ts';
import { useTypedOver } from '../controls/use-typed-over.ts';
import { flushAll } from '../saving/document.ts';
import { titleIn } from './fields.ts';
import type { Editor } from './handle.ts';

async function follow(editor: Editor, oldTitle: string): Promise<void> {
  try {
    await flushAll();
    const { file } = editor.document;
    const { others } = await json(api.actions.retitled.$post({ json: { file, oldTitle } }));
    if (others > 0)
      editor.notify(`Links were brought up to date in ${others} other page${others > 1 ? 's' : ''}.`);
  } catch {
    editor.notify(
      `Any links to “${oldTitle}” couldn’t follow the new title. Pages marks those to put right.`,
    );
  }
}

/** Makes links follow a new title, once the GM leaves the box in which it was typed, whichever that is. */
export function useRetitling(editor: Editor): void {
  useTypedOver(
    () => titleIn(editor.document),
    (oldTitle) => void follow(editor, oldTitle),
    (box) => !editor.view.dom.contains(box),
  );
}
