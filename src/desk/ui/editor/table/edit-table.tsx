import { syntaxTree } from '@codemirror/language';
import type { Extension, Range } from '@codemirror/state';
import { Decoration, EditorView, WidgetType } from '@codemirror/view';
import type { Editor } from '../handle.ts';
import { findTable, readTable, writeTable, type Table } from './table-text.ts';
import { TableDialog } from './TableDialog.tsx';

const blankTable: Table = {
  name: '',
  rows: Array.from({ length: 3 }, () => [{ text: '' }, { text: '' }]),
  rules: [],
  indent: '',
};

/** Opens the table at the cursor as a grid, or a new one. */
export function editTable(editor: Editor): void {
  const { view } = editor;
  const found = findTable(view.state.doc, view.state.selection.main.head);
  const source = found && view.state.sliceDoc(found.from, found.to);
  const table = source ? readTable(source) : blankTable;
  if (!table)
    return editor.notify('A secret or note runs across this table’s cells, so edit it in the text.');

  function put(edited: Table): void {
    if (edited === table) return;
    // The text may have changed on disk while the grid was open. If this table did, both are kept.
    const now = findTable(view.state.doc, view.state.selection.main.head);
    if (!now || view.state.sliceDoc(now.from, now.to) !== source)
      return editor.insertBlock(writeTable(edited));
    view.dispatch({ changes: { ...now, insert: writeTable(edited) } });
  }
  editor.showDialog((close) => (
    <TableDialog table={table} onDone={(edited) => (put(edited), close())} onCancel={close} />
  ));
}

/** A button above each table's first row that opens the grid. */
export function tableButtons(editor: Editor): Extension {
  class Button extends WidgetType {
    toDOM(view: EditorView): HTMLElement {
      const button = Object.assign(document.createElement('button'), {
        className: 'md-button',
        tabIndex: -1,
      });
      button.textContent = 'Edit table';
      button.onclick = () => {
        view.dispatch({ selection: { anchor: view.posAtDOM(button) } });
        editTable(editor);
      };
      return button;
    }
  }
  const button = Decoration.widget({ widget: new Button(), side: -1 });
  return EditorView.decorations.of(({ state, viewport }) => {
    const found: Range<Decoration>[] = [];
    syntaxTree(state).iterate({
      ...viewport,
      enter({ name, from }) {
        if (name === 'Table') found.push(button.range(from));
        return name !== 'Table' && name !== 'Paragraph';
      },
    });
    return Decoration.set(found);
  });
}
