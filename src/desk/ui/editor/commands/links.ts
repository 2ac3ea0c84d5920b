import { startCompletion } from '@codemirror/autocomplete';
import type { Editor } from '../handle.ts';
import { apply } from './apply.ts';
import { ask } from './ask.tsx';
import { linkText } from './formatting.ts';

const selected = ({ view: { state } }: Editor): string =>
  state.sliceDoc(state.selection.main.from, state.selection.main.to);

export async function linkToSite(editor: Editor): Promise<void> {
  const whole = (typed: string): string =>
    /^(https?:\/\/|mailto:)/i.test(typed) ? typed : `https://${typed}`;
  const typed = await ask(editor, {
    title: 'Link to another site',
    label: 'Address',
    button: 'Add the link',
    check: (answer) =>
      answer.includes('.') && URL.canParse(whole(answer))
        ? undefined
        : 'Give an address such as example.org/maps.',
  });
  if (typed)
    apply(editor, (state) => state.replaceSelection(linkText(selected(editor) || typed, whole(typed))));
}

/** Starts a wikilink, and offers the pages. Selected words become the link's own. */
export function linkToPage(editor: Editor): void {
  const words = selected(editor);
  apply(editor, ({ selection: { main } }) => {
    const isOwn = /^[^[\]\n]+$/.test(words);
    const from = isOwn ? main.from : main.to;
    return {
      changes: { from, to: main.to, insert: isOwn ? `[[|${words}]]` : '[[]]' },
      selection: { anchor: from + 2 },
    };
  });
  startCompletion(editor.view);
}
