import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useEffect, useState } from 'preact/hooks';
import { insertBlock } from './commands/edits.ts';
import { apply } from './commands/apply.ts';
import type { Editor } from './handle.ts';
import { linkToDocument } from './text/document-link.ts';
import { extensions } from './text/extensions.ts';
import { closeWhenDone } from './text/pending.ts';

type Given = Omit<Editor, 'view' | 'cursor' | 'insertBlock'>;

/** Makes a page's CodeMirror and its handle, once. The handle's other members follow what is given. */
export function useEditor(given: Given, onLine: (line: number) => void): Editor {
  const [editor] = useState(() => {
    const view = new EditorView();
    const made: Editor = {
      ...given,
      view,
      cursor: () => given.document.text.length - view.state.doc.length + view.state.selection.main.head,
      insertBlock: (text) => apply(made, (state) => insertBlock(state, text)),
    };
    const { doc, extension } = linkToDocument(given.document);
    const followCursor = EditorView.updateListener.of(({ selectionSet, state }) => {
      if (selectionSet) onLine(state.doc.lineAt(state.selection.main.head).number);
    });
    // Below a first heading, since a word typed before its marks would undo it.
    const anchor = /^#+ .*\n(\n(?!#))?/.exec(doc)?.[0].length ?? 0;
    view.setState(
      EditorState.create({
        doc,
        selection: { anchor },
        extensions: [extension, extensions(made), followCursor],
      }),
    );
    return made;
  });
  useEffect(() => () => void closeWhenDone(editor.view), []);
  return Object.assign(editor, given);
}
