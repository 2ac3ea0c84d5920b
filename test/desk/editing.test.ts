import { ensureSyntaxTree } from '@codemirror/language';
import { EditorState, type TransactionSpec } from '@codemirror/state';
import { describe, expect, test } from 'vitest';
import { checkText } from '../../src/authoring/check-text.ts';
import { quote, toggleEmphasis, toggleLines } from '../../src/desk/ui/editor/commands/formatting.ts';
import { hide, reveal, secretAt, startOrLeaveSecret } from '../../src/desk/ui/editor/commands/hiding.ts';
import { insertBlock, insertDocument, placeWords } from '../../src/desk/ui/editor/commands/placing.ts';
import { withField } from '../../src/desk/ui/editor/fields.ts';
import { fixesFor } from '../../src/desk/ui/editor/problems/fixes.ts';
import { findTable, pasteCells, readTable, writeTable } from '../../src/desk/ui/editor/table/table-text.ts';
import { changesBetween } from '../../src/desk/ui/editor/text/document-link.ts';
import { enter, paragraphs } from '../../src/desk/ui/editor/text/enter.ts';
import { hiddenIn } from '../../src/desk/ui/editor/text/hidden-text.ts';
import { stepOverTag } from '../../src/desk/ui/editor/text/secret-tags.ts';
import { language } from '../../src/desk/ui/editor/text/syntax.ts';
import { makeCampaign, page } from '../support/campaign.ts';

/** `‸` is the cursor, and two of them a selection. */
function stateOf(marked: string) {
  const anchor = Math.max(0, marked.indexOf('‸'));
  const head = Math.max(anchor, marked.lastIndexOf('‸') - 1);
  const state = EditorState.create({
    doc: marked.replaceAll('‸', ''),
    selection: { anchor, head },
    extensions: [language, paragraphs],
  });
  ensureSyntaxTree(state, state.doc.length, 10_000);
  return state.update({}).state;
}

function shown({ doc, selection: { main } }: EditorState) {
  const inner = main.empty ? '‸' : `‸${doc.sliceString(main.from, main.to)}‸`;
  return doc.sliceString(0, main.from) + inner + doc.sliceString(main.to);
}

function after(marked: string, edit: (state: EditorState) => TransactionSpec) {
  const state = stateOf(marked);
  return shown(state.update(edit(state)).state);
}

const published = (text: string) =>
  hiddenIn(text).reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);

describe('formatting', () => {
  test.each([
    ['a ‸word ‸here', 'a **‸word‸** here'],
    ['a wo‸rd', 'a **‸word‸**'],
    ['a **‸word‸**', 'a ‸word‸'],
    ['a **word‸**', 'a **word**‸'],
    ['a ‸', 'a **‸**'],
    ['a **‸**', 'a ‸'],
    ['‸- one\n- two‸', '- **‸one**\n- **two‸**'],
  ])('bold in %j', (before, wanted) => {
    expect(after(before, (state) => toggleEmphasis(state, '**', /^StrongEmphasis$/))).toBe(wanted);
  });

  test.each([
    ['‸', '## ', '## ‸'],
    ['### Ti‸tle', '## ', '## Ti‸tle'],
    ['## Ti‸tle', '## ', 'Ti‸tle'],
    ['> o‸ne\n> tw‸o', '1. ', '> 1. o‸ne\n> 2. tw‸o'],
  ] as const)('%j as %j', (before, mark, wanted) => {
    expect(after(before, (state) => toggleLines(state, mark))).toBe(wanted);
  });

  test('a block goes after the paragraph at the cursor, and a ruling takes the selected lines', () => {
    expect(after('One ‸two\nthree\n\nFour', (state) => insertBlock(state, 'X'))).toBe(
      'One two\nthree\n\nX\n\n‸Four',
    );
    expect(after('‸Ties\n\nact‸', (state) => quote(state, 'ruling'))).toBe(
      '> [!ruling]\n> Ties\n> \n> act‸\n\n',
    );
  });

  test.each([
    ['Words‸', 1, 'Words\n\n‸'],
    ['Words‸', 2, 'Words\n\n‸'],
    ['- one‸', 1, '- one\n- ‸'],
    ['- one‸', 2, '- one\n\n‸'],
    ['> [!secret]\n> one‸', 1, '> [!secret]\n> one\n>\n> ‸'],
    ['> [!secret]\n> one‸', 2, '> [!secret]\n> one\n\n‸'],
    ['> [!secret]\n> one‸\n> two', 3, '> [!secret]\n> one\n>\n> ‸\n> two'],
  ])('Enter in %j, %i times', (before, times, wanted) => {
    let state = stateOf(before);
    for (let count = 0; count < times; count++)
      enter({ state, dispatch: (change) => (state = change.state) });
    expect(shown(state)).toBe(wanted);
  });
});

test.each([
  ['back', 'A <Secret>b</Secret>‸', 'A <Secret>b‸</Secret>'],
  ['back', 'A <Secret until="3">‸b</Secret>', 'A ‸<Secret until="3">b</Secret>'],
  ['forward', '‸<Secret>b</Secret>', '<Secret>‸b</Secret>'],
  ['back', 'A <Secret>‸</Secret>.', 'A ‸.'],
  ['back', '<Secret>\n‸\n</Secret>', '‸'],
] as const)('deleting %s in %j breaks no tag', (direction, before, wanted) => {
  let state = stateOf(before);
  stepOverTag(direction)({ state, dispatch: (change) => (state = change.state) });
  expect(shown(state)).toBe(wanted);
});

test('after a block is put in above a heading, the cursor is on a line of its own', () => {
  expect(after('‸\n\n## Next', (state) => insertBlock(state, '***'))).toBe('***\n\n‸\n\n## Next');
});

test.each([
  ['One ‸two', 'One X‸two'],
  ['## ‸Rumors', '## X‸Rumors'],
  ['‸```calculator\n```', 'X‸\n\n```calculator\n```'],
  ['One\n\n‸## Rumors', 'One\n\nX‸\n\n## Rumors'],
  ['‸| a |\n| - |', 'X‸\n\n| a |\n| - |'],
])('pasted words undo no marks in %j', (before, expected) => {
  expect(after(before, (state) => placeWords(state, state.selection.main, 'X'))).toBe(expected);
});

test.each([
  ['## Rumors‸\n\n## Rules\n', '## News', '## News\n\n‸'],
  ['## Rumors‸\n\n## Rules\n', 'Wolves.', '## Rumors\n\nWolves.\n\n‸\n\n## Rules\n'],
  ['## My own‸', '## News', '## My own\n\n## News\n\n‸'],
  ['## Rumors\n\nWol‸ves.', '## News', '## Rumors\n\nWolves.\n\n## News\n\n‸'],
])('a document replaces nothing but empty departments: %j, %j', (before, text, expected) => {
  expect(after(before, (state) => insertDocument(state, text, ['Rumors', 'Rules']))).toBe(expected);
});

describe('secrets', () => {
  const root = makeCampaign({ 'lore/a.md': page({ title: 'A' }) });
  const problemsOf = (body: string) => checkText(root, 'content/lore/a.md', page({ title: 'A' }, body));
  const table = '| Ware | Cost |\n| --- | --- |\n';

  test.each([
    'Open ‸zzz‸ open.',
    'Open ‸zzz\n\nzzz‸ open.',
    'Open\n\n‸## zzz\n\nzzz\n\n- zzz‸\n\nopen',
    '- Open\n‸- zzz\n- zzz‸\n- open',
    '> Open\n> ‸zzz\n> zzz‸\n\nopen',
    `${table}| Open | 1 |\n‸| zzz | zzz |\n| zzz | zzz |‸\n| open | 2 |`,
    `Open\n\n‸${table}| zzz | zzz |‸\n\nopen`,
    'Open\n\n‸```\nzzz\n```‸\n\nopen',
  ])('hide just the selection in %j', async (before) => {
    const text = after(before, startOrLeaveSecret).replaceAll('‸', '');
    expect(published(text)).toMatch(/Open[^z]*open/);
    expect(published(text)).not.toContain('zzz');
    expect(await problemsOf(text)).toEqual([]);
  });

  test('can wait for an issue, be left by the same key, and be undone', () => {
    expect(after('‸it‸', (state) => hide(state, state.selection.main, { until: '3' }))).toBe(
      '<Secret until="3">‸it‸</Secret>',
    );
    expect(after('<Secret>it‸</Secret>', startOrLeaveSecret)).toBe('<Secret>it</Secret>‸');
    expect(after('<Secret>\ni‸t\n</Secret>', (state) => reveal(state, secretAt(state)!))).toBe('i‸t');
  });

  test.each([
    'Open <Secret>a ‸b</Secret> open',
    '> [!secret]\n> a‸',
    '> [!secret]\n> ‸',
    'GM only: a‸',
    '<Secret>\n‸\n</Secret>',
  ])('keep what is inserted within %j', (before) => {
    const text = after(before, (state) => insertBlock(state, '![zzz](zzz.png)'));
    expect(text).toContain('zzz');
    expect(published(text)).not.toContain('zzz');
  });

  test.each([
    'Open\n\n## Secrets\n\nzzz\n\n### More\n\nzzz\n\n## After\n\nopen',
    'Open\n\nPrivate: zzz\nzzz\n\nopen',
    'Open\n\nThe well is foul [GM: zzz] indeed.\n\nopen',
    '- Open\n- Private: zzz\n  - zzz\n- open',
    'Open\n\n**GM only**\n\nzzz\n\nzzz\n\n## After\n\nopen',
    'Open\n\n> [!plot]\n> zzz\n\nopen',
    'Open\n\n> [!note] Secrets\n> zzz\n\nopen',
  ])('in doubt are hidden or published with one click: %j', async (body) => {
    const [problem] = await problemsOf(body);
    const state = EditorState.create({ doc: page({ title: 'A' }, body) });
    const fixes = fixesFor(state, problem!);
    const [hidden, open] = fixes.map((fix) => state.update(fix as TransactionSpec).state.doc.toString());
    expect(fixes.map(({ title }) => title.split(' ')[0])).toEqual(['Hide', 'Publish']);
    expect(published(hidden!)).toMatch(/Open[^z]*open\n$/);
    expect(published(open!)).toContain('zzz');
    for (const text of [hidden!, open!]) expect(await checkText(root, 'content/lore/a.md', text)).toEqual([]);
  });
});

test('one click hides or publishes a page that may be secret', async () => {
  const text = page({ title: 'Secrets' });
  const [root, file] = [makeCampaign({ 'lore/secrets.md': text }), 'content/lore/secrets.md'];
  const [problem] = await checkText(root, file, text);
  const fixes = fixesFor(EditorState.create({ doc: text }), problem!);
  expect(fixes.map(({ title }) => title)).toEqual(['Hide this page', 'Publish this page']);
  for (const { field } of fixes as { field: [string, string] }[])
    expect(await checkText(root, file, withField({ file, text }, { isNote: false }, ...field))).toEqual([]);
});

test.each([
  ['Ask [[Quentin Vane]] now.', 'Ask Quentin Vane now.'],
  ['Ask [[Quentin Vane|him]] now.', 'Ask him now.'],
  ['Open <Secret>one\n\n## Two\n\nthree', 'Open \n'],
])('one click mends %j', async (body, left) => {
  const [root, file, text] = [
    makeCampaign({ 'lore/a.md': '' }),
    'content/lore/a.md',
    page({ title: 'A' }, body),
  ];
  const state = EditorState.create({ doc: text });
  const fix = fixesFor(state, (await checkText(root, file, text))[0]!).at(-1);
  const mended = state.update(fix as TransactionSpec).state.doc.toString();
  expect(published(mended)).toContain(left);
  expect(await checkText(root, file, mended)).toEqual([]);
});

describe('the table editor', () => {
  const source = `<Table name="wares">

| Ware | Cost |
| :--- | ---: |
| [[Odo\\|His]] rope | a \\| b |
| <Secret until="3">Poison</Secret> | 40 |

</Table>`;

  test('keeps the name, the alignment and secret cells when cells are pasted over them', () => {
    const { doc } = stateOf(`Before\n\n${source}\n\nAfter`);
    const { from, to } = findTable(doc, 40)!;
    expect(doc.sliceString(from, to)).toBe(source);
    const table = readTable(source)!;
    const rows = pasteCells(table.rows, 2, 0, 'Venom\t45\t"two\r\nlines"\r\nOil\t1\t"say ""x|y"""\r\n');
    expect(
      writeTable({ ...table, rows })
        .replace(/ +/g, ' ')
        .replace(/--+/g, '-'),
    ).toBe(`<Table name="wares">

| Ware | Cost | |
| :- | -: | - |
| [[Odo\\|His]] rope | a \\| b | |
| <Secret until="3">Venom</Secret> | 45 | two<br>lines |
| Oil | 1 | say "x\\|y" |

</Table>`);
  });

  test('leaves alone a table with a secret across its cells', () => {
    expect(readTable('| a | b |\n| - | - |\n<Secret>| c | d |</Secret>')).toBeUndefined();
  });
});

test('an outside edit changes only what differs, so the cursor keeps its place', () => {
  const edit = (state: EditorState) => ({
    changes: changesBetween(`${state.doc}`, 'A first\nsecond\nthird\nfourth\n'),
  });
  expect(after('first\nsec‸ond\nthird\n', edit)).toBe('A first\nsec‸ond\nthird\nfourth\n');
});
