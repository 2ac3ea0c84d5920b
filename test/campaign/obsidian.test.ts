import { toHtml } from 'hast-util-to-html';
import { describe, expect, test } from 'vitest';
import { toHtmlTree } from '../../src/edition/markup/index.ts';
import { plainText } from '../../src/edition/text.ts';
import { editionOf, linksOf, nodesOf, problemsOf, svg, textOf, treeOf, withText } from '../edition/read.ts';
import { page } from '../support/campaign.ts';

const wordsIn = async (body: string, type: string, audience?) =>
  nodesOf(await treeOf(body, {}, audience), type).map((node) => plainText(node));

test.each([
  ['==Tall== and (==grey==).', ['Tall', 'grey']],
  ['==**Very** tall\nand grey==', ['Very tall and grey']],
  ['**==Tall==** *==a = b==*', ['Tall', 'a = b']],
  ['## The ==mill==\n\n| A |\n| - |\n| ==1== |', ['mill', '1']],
  ['他是==间谍==吗', ['间谍']],
  ['==One <Secret>HID</Secret> two==', ['One two']],
])('%j is highlighted', async (body, words) => {
  expect(await wordsIn(body, 'element')).toEqual(words);
  expect(await textOf(body)).not.toContain('==');
});

test.each([
  'a==b and c==d',
  'a == b == c',
  '==open',
  '===x===',
  '2^[Rank]',
  '^[open',
  'https://example.org/?a=b==&c=d==',
])('%j is printed as it is', async (body) => expect(await textOf(body)).toBe(body));

test('marks in code, after a backslash or in different cells are text', async () => {
  expect(await textOf('`==a== ^[b]` \\==c== \\^[d]\n\n| ==e | f== |\n| - | - |')).toBe(
    '==a== ^[b] ==c== ^[d] ==e f==',
  );
});

test('inline footnotes are numbered with the others, and hold links', async () => {
  const body =
    'One.^[See *[[Odo]]* or [this](https://example.org/).] Two[^a] in 1021^[Or so.]\n\n[^a]: Second.';
  const tree = await treeOf(body, { 'lore/odo.md': page({ title: 'Odo' }) });
  expect(nodesOf(tree, 'footnoteReference').map(({ identifier }) => identifier)).toEqual(['1', '2', '3']);
  expect(nodesOf(tree, 'footnoteDefinition').map((note) => plainText(note))).toEqual([
    'See Odo or this.',
    'Second.',
    'Or so.',
  ]);
  expect(linksOf(tree)).toEqual(['Odo → /lore/odo/', 'this → https://example.org/']);
});

test.each([
  'Open.^[<Secret>HID</Secret>]',
  'Open.^[%% HID %%]',
  'Open. <Secret>He lies.^[HID]</Secret>',
  'Open.^[GM only: HID]',
  'Open. ^[Secret: HID]',
  'Open.\n\n==GM only:== HID',
  'Open.\n\n==Secret: HID==',
  'Open.\n\n## ==DM notes==\n\nHID',
])('%j leaves players no trace', async (body) => {
  const tree = await treeOf(body);
  expect([plainText(tree), nodesOf(tree, 'footnoteReference')]).toEqual(['Open.', []]);
});

test.each([
  ['A\n\n```dataview\nLIST FROM "Villains"\n```\n\nB', 'A B'],
  ['> [!info] A\n> ```dataviewjs\n> dv.pages("#traitor")\n> ```', 'A'],
  ['A `= this.plot` `$= dv.current()` `INPUT[toggle:dead]` `dice: [[Loot^rare]]`', 'A'],
  [
    '## Seen in\n```dataview\nLIST\n```\n## A\n```dataview\nLIST\n```\n### B\nC\n## Tasks\n```tasks\n```',
    'A B C',
  ],
  ['`= 2 * Rank`', '= 2 * Rank'],
  ['Home:: Arrabar\n**Age**:: 40 [mood:: grim] std::map', 'Home: Arrabar Age: 40 [mood: grim] std::map'],
])('plug-ins: %j is %j', async (body, text) => {
  expect(await textOf(body)).toBe(text);
});

test('dice that are marked as a roll are read whole', async () => {
  const tree = await treeOf('`dice: d6!` Then `dice: 2d6 - 1`, [[1d20+5]], [[/r 4d6dl1]] and [[d12]].', {
    'lore/d12.mdx': page({ title: 'd12' }, 'A die.'),
  });
  expect(nodesOf(tree, 'dice').map(({ value }) => value)).toEqual(['d6!', '2d6 - 1', '1d20+5', '4d6dl1']);
});

test('an explosion on a range of faces is warned of with both readings', async () => {
  expect(await problemsOf(withText('Roll 1d6!>4 now.'))).toEqual([expect.stringContaining('1d6!on>=4')]);
});

test('Dice Roller’s dice roll', async () => {
  expect(nodesOf(await treeOf('Roll `dice: 2d6+1|nodice`.'), 'dice')).toMatchObject([{ value: '2d6+1' }]);
});

test.each([
  ['![[Pasted map.svg|20]]', 'alt="Pasted map".* width="20".* height="10"'],
  ['![[Pasted map.svg|The ford|right|20x99]]', 'alt="The ford".* width="20".* height="10"'],
  ['![Route 66](Pasted%20map.svg)', 'alt="Route 66".* width="40".* height="20"'],
])('%s is found in the attachments folder, and sized', async (body, attributes) => {
  const tree = await treeOf(body, { 'z_Attachments/Pasted map.svg': svg() });
  expect(toHtml(toHtmlTree(tree))).toMatch(new RegExp(attributes));
});

describe('a new line', () => {
  const wrapped = 'The party came to the ford at dusk, and found that the water had\nrisen.';
  const breaksIn = async (files, name = 'lore/a.md') => {
    const text = page({ title: 'A' }, `**Race:** Elf\n*Age:\n40*\n\n${wrapped}`);
    return nodesOf((await editionOf({ ...files, [name]: text })).pages[0].body.tree, 'break').length;
  };
  const vault = { '.obsidian/app.json': '{}' };

  test('is kept in a vault, unless the text was wrapped', async () => {
    expect(await breaksIn(vault)).toBe(2);
    expect(await breaksIn({ 'campaign.yaml': 'title: A\nlineBreaks: yes' })).toBe(2);
  });

  test('is a space elsewhere', async () => {
    expect(await breaksIn({})).toBe(0);
    expect(await breaksIn(vault, 'lore/a.mdx')).toBe(0);
    expect(await breaksIn({ '.obsidian/app.json': '{"strictLineBreaks": true}' })).toBe(0);
    expect(await breaksIn({ ...vault, 'campaign.yaml': 'title: A\nlineBreaks: no' })).toBe(0);
  });
});
