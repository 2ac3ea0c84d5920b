import { expect, test } from 'vitest';
import { photograph } from '../support/pictures.ts';
import { bodyOf, imported } from './support.ts';

test('folders and names decide the kind of page, and --as overrides them', async () => {
  const files = {
    'Recaps/07 Low Water.md': 'a',
    'Session 2.md': 'a',
    'House Rules/Travel/Wading.md': 'a',
    'NPCs/Wren.md': 'a',
    'Fog.md': 'a',
  };
  const { edition } = await imported(files);
  expect(edition.issues.map(({ number }) => number).sort()).toEqual(['2', '7']);
  expect(edition.rules).toMatchObject([{ id: 'wading', category: 'Travel' }]);
  expect(edition.plainPages.map(({ id }) => id)).toEqual(['fog', 'wren']);
  expect((await imported(files, { as: 'rule' })).edition.rules).toHaveLength(5);
});

test('a title comes from a heading of the whole note, or else from its name', async () => {
  const { edition } = await imported({
    'a.md': '# The Weir\n\nWet.',
    'Tam.md': '## Looks\n\nTall.',
    'low-road.md': '# Overview\n\nLong.',
  });
  expect(edition.plainPages.map(({ title }) => title).sort()).toEqual(['Low road', 'Tam', 'The Weir']);
});

test('front matter gives the fields that we have, and the rest is kept in a comment', async () => {
  const note =
    '---\nDatum: 23.6.2023\nalias: Flood, Deluge\ntags: ["#wet"]\nmood: grim\nauthor: a@example.org\n---\nRain.';
  const { body, edition } = await imported({ 'Session 8.md': note });
  expect(edition.issues).toMatchObject([
    { date: { iso: '2023-06-23' }, aliases: ['Flood', 'Deluge'], tags: ['wet'] },
  ]);
  expect(body('issues/8')).toBe('%%\nmood: grim\nauthor: a@example.org\n%%\n\nRain.');
});

test("a session's dates are read from the lines under its title", async () => {
  const note =
    '# Thaw\n**Date:** June 23, 2023\n**In-game date:** 3rd of Frost\n**Here:** all\n**Away:** none';
  const { edition, body } = await imported({ 'Session 14.md': note });
  expect(edition.issues).toMatchObject([{ date: { iso: '2023-06-23' }, gameDate: { text: '3rd of Frost' } }]);
  expect(body('issues/14')).toBe('**Here:** all\\\n**Away:** none');
});

test('links find their notes as Obsidian does, however many share a name', async () => {
  const { body } = await imported({
    'North/Inn.md': '## Rooms\n\nSix.',
    'South/Inn.md': '---\naliases: [The Eel]\n---\nTwo.',
    'South/Road.md':
      '[[Inn]], [[North/Inn#Rooms|beds]], [[The Eel]], [[Inn#Cellar]], [[Nowhere|a ruin]], [it](../North/Inn.md).',
  });
  expect(body('lore/road')).toBe(
    '[[lore/inn-south|Inn]], [[lore/inn#Rooms|beds]], [[The Eel]], [[lore/inn-south|Inn]], a ruin, [[lore/inn|it]].',
  );
});

test('embeds carry over, but one that is missing or runs in a circle stops nothing', async () => {
  const { body, published } = await imported({
    'A.md': '![[B#Looks]]\n\n![[Gone]]\n\n![[map.png|300]]\n\n![[lost.png]]',
    'B.md': '## Looks\n\nMuddy.\n\n![[A]]',
    'files/map.png': await photograph().png().toBuffer(),
  });
  expect(body('lore/a')).toBe(
    '![[B#Looks]]\n\n%% ![[Gone]] %%\n\n![](../pictures/map.png)\n\n%% missing: lost.png %%',
  );
  expect(body('lore/b')).toContain('\n[[A]]');
  expect(published().match(/Muddy/g)).toHaveLength(2);
});

test.each([
  ['publish: false', 'Plot.md', '---\npublish: false\n---\nHush.'],
  ['draft, in front matter that is broken', 'Plot.md', '---\ntitle: [oops\nDraft: "yes"\n---\nHush.'],
  ['private', 'Plot.md', '---\nprivate: true\n---\nHush.'],
  ['a tag', 'Plot.md', 'Hush. #gm-only'],
  ['its folder', '09 DM Notes/Plot.md', 'Hush.'],
])('a note marked by %s is a secret page, and so is an embed of it', async (_, name, text) => {
  const { file, body, published } = await imported({ [name]: text, 'Inn.md': 'Ale.\n\n![[Plot]]' });
  expect(file('lore/plot')).toContain('secret: true');
  expect(body('lore/inn')).toBe('Ale.\n\n<Secret>![[Plot]]</Secret>');
  expect(published()).not.toContain('Hush');
});

test('a note that says it is not private is published', async () => {
  expect(
    (await imported({ 'a.md': '---\ndraft: false\nprivate: no\npublish: true\n---\nAle.' })).published(),
  ).toContain('Ale');
});

test("unknown callouts, the GM's sections and queries are hidden and reported", async () => {
  const note =
    '> [!tip]- Loot\n> Rope\n\n> [!plot] Hush\n\n```dataview\nLIST Hush\n```\n\n## GM notes\n\nHush\n\n## Rooms\n\nSix %% Hush';
  const { body, published, report } = await imported({ 'Inn.md': note });
  expect(body('lore/inn')).toMatch(/^> \[!tip\] Loot\n> Rope\n/);
  expect(published()).toMatch(/Rooms Six/);
  expect(published()).not.toContain('Hush');
  expect(report).toMatch(/inn\.md:\d+ {2}This dataview block/);
  expect(report).toMatch(/inn\.md:\d+ {2}\[!plot\] is not a type/);
});

test('lines break as Obsidian shows them, and HTML becomes Markdown', async () => {
  const note =
    '**Age:** 40\n**Trade:** <span style="color:red">miller</span> ^a1b2c3\n\n<table><tr><th>A<th>B<tr><td>1<td>2</table>';
  expect(await bodyOf('a.md', note)).toBe(
    '**Age:** 40\\\n**Trade:** miller ^a1b2c3\n\n| A | B |\n| - | - |\n| 1 | 2 |',
  );
});

test('a row with more cells than its header keeps them', async () => {
  const body = await bodyOf('a.md', '| a | b |\n|-|-|\n| 1 | 2 | 3 |');
  expect(body).toBe('| a | b |   |\n| - | - | - |\n| 1 | 2 | 3 |');
});

test("a character's journal takes no session's number", async () => {
  const { files } = await imported({
    'Characters/Wren/Journal/Entry 1.md': 'Wet.',
    'Sessions/Session 1.md': 'Dry.',
  });
  expect(files.map(({ file }) => file)).toEqual(['content/lore/entry-1.md', 'content/issues/1.md']);
});

test('a footnote in the middle of a session is not taken for lost', async () => {
  const { published } = await imported({
    'Session 1.md': 'Wet.[^a]\n\n[^a]: Very.\n\nThen it was dry again.',
  });
  expect(published()).toContain('Very.');
});

test('a named block can be embedded and linked to, unless it is hidden', async () => {
  const note = [
    'He swore. ^The-Oath',
    '- Rope ^b2c3d4\n- Lamp',
    '| a | b |\n|-|-|\n| Salt | 2 |\n^wares',
    '> [!quote] Odo\n> Run. ^cry',
    'Roll **Rank**^2',
    '**GM only:** hushword ^plan',
    '> [!secret]\n> hushword\n\n^plot',
  ];
  const embeds = ['the-oath', 'wares', 'cry', 'plan', 'plot'].map((name) => `![[Odo#^${name}]]`);
  const { body, published } = await imported({
    'Odo.md': note.join('\n\n'),
    'Mill.md': [...embeds, '[[Odo#^b2c3d4|Gear]]'].join('\n\n'),
  });
  expect(body('lore/mill').split('\n\n')).toEqual([
    ...embeds.slice(0, 3),
    '[[Odo]]',
    '[[Odo]]',
    '[[Odo#^b2c3d4|Gear]]',
  ]);
  expect(published()).toContain('Roll Rank^2');
  expect(published()).not.toMatch(/hushword|\^\p{L}/u);
});

test('a block of a log is found in the issue that it became part of', async () => {
  const { body } = await imported({
    'Log.md': '## Session 1\n\nWe met.\n\n## Session 2\n\nWe swore. ^oath',
    'Mill.md': '![[Log#^oath]]',
  });
  expect(body('lore/mill')).toBe('![[Session 2#^oath]]');
});

test('an inline footnote keeps its words beside one in a secret, and a frame becomes a link', async () => {
  const note =
    'Ale.^[Thin.]\n\n<Secret>Wine.^[Poisoned.]</Secret>\n\n<iframe title="Song" src="https://www.youtube.com/embed/a"></iframe>';
  const { published } = await imported({ 'Inn.md': note });
  expect(published()).toBe('Inn Ale. Song Thin. https://youtu.be/a');
});
