import type { Editor } from '../handle.ts';
import { findTable, readTable, writeTable, type Table } from './table-text.ts';
import { TableDialog, type Place } from './TableDialog.tsx';

/** Opens a new table as a grid, with these cells in it. */
export function addTable(editor: Editor, cells: string[][], start?: Place): void {
  const table = { name: '', rows: cells.map((row) => row.map((text) => ({ text }))), rules: [], indent: '' };
  showGrid(editor, table, start, (edited) => {
    if (edited.rows.flat().some(({ text }) => text.trim())) editor.insertBlock(writeTable(edited));
  });
}

/** Opens the table at the cursor as a grid, or a new one. With a `cell`, it is the table just above the cursor. */
export function editTable(editor: Editor, cell?: Place): void {
  const { view } = editor;
  const find = (): ReturnType<typeof findTable> =>
    findTable(view.state.doc, view.state.selection.main.head - (cell ? 1 : 0));
  const found = find();
  if (!found) return addTable(editor, Array(3).fill(['', '']));
  const source = view.state.sliceDoc(found.from, found.to);
  const table = readTable(source);
  if (!table) return editor.notify('A secret or note runs across this table’s cells, so edit it as text.');

  showGrid(editor, table, cell, (edited) => {
    if (edited === table) return;
    // The text may have changed on disk while the grid was open. If this table did, both are kept.
    const now = find();
    if (!now || view.state.sliceDoc(now.from, now.to) !== source)
      return editor.insertBlock(writeTable(edited));
    view.dispatch({ changes: { ...now, insert: writeTable(edited) } });
  });
}

function showGrid(
  editor: Editor,
  table: Table,
  start: Place | undefined,
  put: (edited: Table) => void,
): void {
  editor.showDialog((close) => (
    <TableDialog table={table} start={start} onDone={(edited) => (put(edited), close())} onCancel={close} />
  ));
}
