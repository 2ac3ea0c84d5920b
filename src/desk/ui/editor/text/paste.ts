import {
  StateEffect,
  StateField,
  type EditorState,
  type Extension,
  type SelectionRange,
} from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { api, json } from '../../api.ts';
import { isHiddenAt, keepHidden, placeBlock } from '../commands/edits.ts';
import { apply } from '../commands/apply.ts';
import { addPictures } from '../commands/pictures.tsx';
import type { Editor } from '../handle.ts';
import { pasteCells, writeTable } from '../table/table-text.ts';
import { isInCode } from './syntax.ts';

const startPaste = StateEffect.define<symbol>();
const endPaste = StateEffect.define<symbol>();

/** Where each paste that is still being read will go. The GM may type on meanwhile. */
const places = StateField.define<[symbol, SelectionRange][]>({
  create: () => [],
  update(before, { changes, effects, newSelection }) {
    let now = before.map(([id, range]): [symbol, SelectionRange] => [id, range.map(changes, -1)]);
    for (const effect of effects) {
      if (effect.is(startPaste)) now = [...now, [effect.value, newSelection.main]];
      else if (effect.is(endPaste)) now = now.filter(([id]) => id !== effect.value);
    }
    return now;
  },
});

async function pasteHtml(editor: Editor, html: string, plain: string, files: File[]): Promise<void> {
  const { view } = editor;
  const id = Symbol();
  const { from, to } = view.state.selection.main;
  const replaced = view.state.sliceDoc(from, to);
  view.dispatch({ effects: startPaste.of(id) });
  try {
    const { text, isInline, missingPictures } = await json(api.paste.$post({ json: { html } }));
    if (!text) return await addPictures(editor, files);
    apply(editor, (state) => {
      const [, range] = state.field(places).find(([each]) => each === id)!;
      const isIntact = state.sliceDoc(range.from, range.to) === replaced;
      const span = { from: range.from, to: isIntact ? range.to : range.from };
      const insert = `${/^[ \u00A0]/.test(plain) ? ' ' : ''}${text}${/[ \u00A0]$/.test(plain) ? ' ' : ''}`;
      const edit = isInline
        ? { changes: { ...span, insert }, selection: { anchor: span.from + insert.length } }
        : keepHidden(state, span.from, text, (kept) => placeBlock(state, span, kept));
      return state.selection.main.eq(range) ? edit : { changes: edit.changes };
    });
    if (missingPictures > 0)
      editor.notify('Some pictures didn’t come with that text. Copy and paste each by itself.');
  } catch (error) {
    // The clipboard's plain text would show whatever was hidden in it.
    editor.notify(`Nothing was pasted. ${(error as Error).message}`);
  } finally {
    view.dispatch({ effects: endPaste.of(id) });
  }
}

/** Rows of cells, as a spreadsheet copies them, written as a table. */
function asTable(plain: string): string | undefined {
  const lines = plain.replace(/\n$/, '').split('\n');
  const widths = new Set(lines.map((line) => line.split('\t').length));
  if (lines.length < 2 || widths.size > 1 || widths.has(1) || lines.every((line) => line.startsWith('\t')))
    return undefined;
  return writeTable({ name: '', indent: '', rules: [], rows: pasteCells([[]], 0, 0, plain) });
}

/** Takes what was pasted or dropped, unless it is text that CodeMirror can put in as it is. */
function take(editor: Editor, state: EditorState, data: DataTransfer): boolean {
  const [html, files] = [data.getData('text/html'), [...data.files]];
  const plain = data.getData('text/plain').replace(/\r\n?/g, '\n');
  const { main } = state.selection;
  // A code editor's HTML only colours the text, and Word adds a picture of the text that it copies.
  const isStyled = html && !data.types.includes('vscode-editor-data') && !/^https?:\S+$/.test(plain);
  const isWithinName = /(\[\[[^\]]*|\]\([^)]*|<\w+ [^>]*)$/.test(
    state.sliceDoc(state.doc.lineAt(main.from).from, main.from),
  );
  if (files.length > 0 && !(html && plain.trim() && isStyled)) void addPictures(editor, files);
  else if (isInCode(state) || isWithinName) return false;
  else if (isStyled) void pasteHtml(editor, html, plain, files);
  else {
    const table = asTable(plain);
    if (table)
      apply(editor, () => keepHidden(state, main.from, table, (text) => placeBlock(state, main, text)));
    else if (plain.includes('\n') && isHiddenAt(state, main.from))
      apply(editor, () => keepHidden(state, main.from, plain, (text) => state.replaceSelection(text)));
    else return false;
  }
  return true;
}

export function pasting(editor: Editor): Extension {
  let isMovingText = false;
  return [
    places,
    EditorView.domEventHandlers({
      paste: ({ clipboardData }, { state }) =>
        !!clipboardData && !state.readOnly && take(editor, state, clipboardData),
      dragstart: () => void (isMovingText = true),
      dragend: () => void (isMovingText = false),
      drop({ dataTransfer, clientX: x, clientY: y }, view) {
        if (!dataTransfer || isMovingText || view.state.readOnly) return (isMovingText = false);
        view.dispatch({ selection: { anchor: view.posAtCoords({ x, y }, false) } });
        view.focus();
        return take(editor, view.state, dataTransfer);
      },
    }),
  ];
}
