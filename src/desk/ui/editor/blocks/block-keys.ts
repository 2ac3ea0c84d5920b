import { EditorState, type Extension, type StateCommand } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { drawnBlocks } from './blocks.ts';

/** An arrow key or a click that would end in a drawn block goes past it. */
const stepOver = EditorState.transactionFilter.of((change) => {
  const { startState, newDoc } = change;
  const { empty, head } = change.newSelection.main;
  if (change.docChanged || !empty || !change.isUserEvent('select')) return change;
  const block = drawnBlocks(startState).find(({ from, to }) => from <= head && head <= to);
  if (!block) return change;
  const anchor = startState.selection.main.head < head ? block.to + 1 : block.from - 1;
  return anchor < 0 || anchor > newDoc.length ? change : [change, { selection: { anchor } }];
});

/** Words on the empty line under a table would become its last row, so they start a line lower. */
const keepApart = EditorState.transactionFilter.of((change) => {
  const { startState, newDoc } = change;
  const { empty, head } = startState.selection.main;
  if (!empty || !change.isUserEvent('input') || startState.doc.lineAt(head).length > 0) return change;
  const isUnderTable = drawnBlocks(startState).some(({ kind, to }) => kind === 'table' && to + 1 === head);
  return isUnderTable && /[^\n|]/.test(newDoc.sliceString(head, head + 1))
    ? [change, { changes: { from: head, insert: '\n' }, sequential: true }]
    : change;
});

/** For Backspace or Delete. A key that would join other text to a drawn block selects it, and the next removes it. */
export function selectBlock(direction: 'back' | 'forward'): StateCommand {
  return ({ state, dispatch }) => {
    const { empty, head } = state.selection.main;
    const block = drawnBlocks(state).find(({ from, to }) => {
      const gap = direction === 'back' ? head - to : from - head;
      if (gap !== 2) return gap === 1;
      const between = direction === 'back' ? state.sliceDoc(to, head) : state.sliceDoc(head, from);
      return between === '\n\n' && state.doc.lineAt(head).length > 0;
    });
    if (!empty || !block) return false;
    dispatch(state.update({ selection: { anchor: block.from, head: block.to }, scrollIntoView: true }));
    return true;
  };
}

/** Makes a drawn block one thing to the keyboard, as a table is in a word processor. */
export const blockKeys: Extension = [
  stepOver,
  keepApart,
  keymap.of([
    { key: 'Backspace', run: selectBlock('back') },
    { key: 'Delete', run: selectBlock('forward') },
  ]),
];
