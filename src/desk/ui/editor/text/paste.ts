import type { EditorState, Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { api, json } from '../../api.ts';
import { hasDocuments, importFrom } from '../../import/drops.ts';
import { isHiddenAt, keepHidden, placeBlock, placeWords } from '../commands/placing.ts';
import { apply } from '../commands/apply.ts';
import { describePictures } from '../commands/describe-pictures.tsx';
import { addPictures } from '../commands/pictures.ts';
import { addWordFile } from '../commands/word-file.ts';
import type { Editor } from '../handle.ts';
import { pasteCells, writeTable } from '../table/table-text.ts';
import { editLater, pending } from './pending.ts';
import { isInCode } from './syntax.ts';

async function pasteHtml(editor: Editor, html: string, plain: string, files: File[]): Promise<void> {
  const selected = (state: EditorState): string =>
    state.sliceDoc(state.selection.main.from, state.selection.main.to);
  const replaced = selected(editor.view.state);
  let added = '';
  try {
    await editLater(editor, async () => {
      const { text, isInline, missingPictures } = await json(api.paste.$post({ json: { html } }));
      if (!text) return void addPictures(editor, files);
      if (missingPictures > 0)
        editor.notify('Some pictures didn’t come with that text. Copy and paste each by itself.');
      added = text;
      return (state) => {
        const { from, to } = state.selection.main;
        const span = { from, to: selected(state) === replaced ? to : from };
        const insert = `${/^[ \u00A0]/.test(plain) ? ' ' : ''}${text}${/[ \u00A0]$/.test(plain) ? ' ' : ''}`;
        return isInline
          ? placeWords(state, span, insert)
          : keepHidden(state, from, text, (kept) => placeBlock(state, span, kept));
      };
    });
    await describePictures(editor, added);
  } catch (error) {
    // The clipboard's plain text would show whatever was hidden in it.
    editor.notify(`Nothing was pasted. ${(error as Error).message}`);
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
  const isFiles = files.length > 0 && !(html && plain.trim() && isStyled);
  if (isFiles && files.length === 1 && /\.docx$/i.test(files[0]!.name)) void addWordFile(editor, files[0]!);
  else if (isFiles && hasDocuments(data)) importFrom(data);
  else if (isFiles) void addPictures(editor, files);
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
    pending,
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
