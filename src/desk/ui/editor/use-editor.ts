import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { blocks } from './blocks/blocks.ts';
import { insertBlock } from './commands/placing.ts';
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
    return made;
  });
  // Not during the render, since drawing a table is a render of its own.
  useLayoutEffect(() => {
    const { doc, extension } = linkToDocument(editor.document);
    const followCursor = EditorView.updateListener.of(({ selectionSet, state }) => {
      if (selectionSet) onLine(state.doc.lineAt(state.selection.main.head).number);
    });
    const state = EditorState.create({ doc, extensions: [extension, extensions(editor), followCursor] });
    // Below a first heading or table, since a word typed before its marks would undo it.
    const start = /^#+ .*\n(\n(?!#))?/.exec(doc)?.[0].length ?? 0;
    const block = state.field(blocks).find(({ from }) => from === start);
    const anchor = block ? Math.min(block.to + 1, doc.length) : start;
    editor.view.setState(state.update({ selection: { anchor } }).state);
  }, []);
  useEffect(() => () => void closeWhenDone(editor.view), []);
  return Object.assign(editor, given);
}
