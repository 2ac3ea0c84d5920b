import { ensureSyntaxTree } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { blockKeys, selectBlock } from '../../src/desk/ui/editor/blocks/block-keys.ts';
import { blocks, drawnBlocks } from '../../src/desk/ui/editor/blocks/blocks.ts';
import { language } from '../../src/desk/ui/editor/text/syntax.ts';

const table = '| a | b |\n| - | - |\n| 1 | 2 |';
const calculator = '```calculator\nvalues:\n  a: 1\n```';

/** `‸` is the cursor. */
function stateOf(marked: string) {
  const state = EditorState.create({
    doc: marked.replace('‸', ''),
    selection: { anchor: marked.indexOf('‸') },
    extensions: [language, blocks, blockKeys],
  });
  ensureSyntaxTree(state, state.doc.length, 10_000);
  return state.update({}).state;
}

const drawn = (state: EditorState) => drawnBlocks(state).map(({ from, to }) => state.sliceDoc(from, to));

test.each([table, calculator, `<Table name="odds">\n\n${table}\n\n</Table>`, table.replace(/^/gm, '> ')])(
  '%j is drawn, unless the cursor is in it',
  (block) => {
    expect(drawn(stateOf(`‸Before\n\n${block}\n\nAfter`))).toEqual([block]);
    expect(drawn(stateOf(`Before\n\n${block}‸\n\nAfter`))).toEqual([]);
  },
);

test.each([`${table}\nA row with no bar`, '```calculator\nvalues:', `\`\`\`\n${table}\n\`\`\``, 'a | b'])(
  '%j stays as text',
  (text) => expect(drawn(stateOf(`‸\n\n${text}`))).toEqual([]),
);

test('the cursor steps over a table, both ways', () => {
  const move = (state: EditorState, anchor: number) =>
    state.update({ selection: { anchor }, userEvent: 'select' }).state.selection.main.head;
  expect(move(stateOf(`‸\n${table}\n`), 1)).toBe(table.length + 2);
  expect(move(stateOf(`\n${table}\n‸`), table.length + 1)).toBe(0);
});

test.each([
  ['Words', `${table}\n\nWords`],
  ['| 3 | 4 |', `${table}\n| 3 | 4 |`],
])('%j is typed just under a table', (typed, wanted) => {
  const before = stateOf(`${table}\n‸`);
  const { state } = before.update(before.replaceSelection(typed), { userEvent: 'input.type' });
  expect([state.doc.toString(), state.selection.main.head]).toEqual([wanted, wanted.length]);
});

test.each([
  ['back', `${table}\n‸`, table],
  ['back', `${table}\n\n‸After`, table],
  ['back', `${table}\n\n‸`, ''],
  ['forward', `Before‸\n\n${calculator}\n`, calculator],
] as const)('deleting %s in %j selects %j', (direction, before, selected) => {
  let state = stateOf(before);
  selectBlock(direction)({ state, dispatch: (change) => (state = change.state) });
  expect(state.sliceDoc(state.selection.main.from, state.selection.main.to)).toBe(selected);
  expect(drawn(state)).toHaveLength(1);
});
