import { useEffect } from 'preact/hooks';
import { api, json } from '../api.ts';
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
  useEffect(() => {
    const title = (): string => titleIn(editor.document);
    let oldTitle: string | undefined;
    function begin({ target }: Event): void {
      if (!editor.view.dom.contains(target as Node)) oldTitle ??= title();
    }
    function end(): void {
      if (!oldTitle) return;
      const now = title();
      if (now !== oldTitle) void follow(editor, oldTitle);
      oldTitle = undefined;
    }
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    // Caught on its way down, an event comes here before the box changes the text.
    addEventListener('input', begin, options);
    addEventListener('focusout', end, options);
    return () => (listening.abort(), end());
  }, []);
}
