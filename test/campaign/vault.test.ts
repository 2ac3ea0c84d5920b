import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newIssue } from '../../src/authoring/new-issue.ts';
import { newPage } from '../../src/authoring/new-page.ts';
import { planRelease } from '../../src/authoring/publish.ts';
import { applyRename, planRename } from '../../src/authoring/rename/index.ts';
import { saveEdits } from '../../src/authoring/save-edits.ts';
import { readCampaign } from '../../src/campaign/read.ts';
import { checkFolder, loadEdition } from '../../src/edition/index.ts';
import { plainText } from '../../src/edition/text.ts';
import { editionOf, linksOf, problemsOf, textOf, treeOf, withText } from '../edition/read.ts';
import { makeCampaign, page } from '../support/campaign.ts';

const note = (fields: string, body = 'Words.') => `---\n${fields}\n---\n${body}\n`;
const titlesIn = async (files) => (await editionOf(files)).pages.map(({ title }) => title);
const odo = (fields: string) => ({ 'lore/NPCs/Odo Reed.md': note(fields) });

describe('a note is a draft, and stops nothing, with', () => {
  test.each([
    '',
    'See [[Nobody]] and ![[gone.png]].\n\n> [!odd]\n> <div class="x">Hm</div>',
    '---\n---\nWords.',
    '---\n\nAfter a line.',
    note('tags: [npc]\naliases: [Odo]'),
    note('race: elf\npublish: true'),
    note('statblock: true\nimage: [[lich.png]]'),
    note('title:\nsummary: ""\nkind: null'),
    note('title: {{title}}\ndate: {{date}}\ncreated: <% tp.file.creation_date("YYYY: MM") %>'),
    note('tags: [[a, b\naliases: {x'),
    note('<%* let a = 1 %>'),
    note('draft: yes\nkind: [\nissue: 9'),
    note('title: A\nsecret: yes\nissue: 9'),
  ])('%j', async (text) => {
    const files = { 'lore/a.md': text, 'issues/a.md': text, 'rules/???.md': text };
    expect((await editionOf(files)).withheld.pages).toBe(3);
    expect((await editionOf(files, 'gm')).pages).toHaveLength(3);
  });
});

test.each([
  'kind: person',
  'draft: no',
  'public: true',
  'title:\nkind: person\ncssclasses:\n  - wide\npublish: true\npermalink: odo',
  'kind: person\nfate: 3\ncraft: smith\nsacred: true\nking: Bo\nstatus: alive\npc: false\nalias: O',
  'kind: person\ncolour: #fff\ncreated: {{date}}\nstats: *a\nhome: [[Mill]]\ndate: 2020-01-01\nfc-date:\n  day: 3',
  'kind: person\nsecrets: He is a spy\ngm notes:\n- He lies a lot',
])('a note with %j is published under its file’s name', async (fields) => {
  expect(await problemsOf(odo(fields))).toEqual([]);
  expect((await editionOf(odo(fields))).pages).toMatchObject([{ title: 'Odo Reed', id: 'odo-reed' }]);
});

test.each([
  'publish: false',
  'Publish: "No" # later',
  'dg-publish: false',
  'published: false',
  'share: false',
  'private: true',
  'hidden: yes',
  'gm-only: true',
  'visibility: gm',
  'status:\n  - draft',
  'tag: private',
  'entwurf: ja',
  'password: swordfish',
  'cssclasses: [wide, gm-only]',
])('%j withholds a page, and no command releases it', async (flag) => {
  for (const file of ['lore/a.md', 'lore/a.mdx']) {
    const root = makeCampaign({ [file]: note(`title: A\n${flag}`) });
    expect((await loadEdition(root)).pages).toEqual([]);
    await expect(planRelease(readCampaign(root), ['a'])).rejects.toThrow('its property');
  }
});

test.each([
  ['darft: true', 'Did you mean "draft"'],
  ['secert: yes\ndraft: yes', 'Did you mean "secret"'],
  ['title: A\nsecrt: until May', 'Did you mean "secret"'],
  ['title: A\ndaft:', 'is not a field'],
  ['title: A\npubish: false', 'is not a field'],
  ['title: A\nisue: 2', 'Did you mean "issue"'],
  ['title: A\nfro: Anna', 'is not a field'],
  ['title: A\nuntil: 2', 'is not a field'],
  ['title: A\ndate: 2999-01-01', 'is not a field'],
  ['title: A\npublish: flase', 'may be for the GM alone'],
  ['title: A\naudience: Anna', 'may be for the GM alone'],
  ['title: A\npublish:false', "can't be read"],
  ['title: A\nrace: elf\n  draft: true', "can't be read"],
  ['title:A', 'must be a group'],
])('%j stops the build', async (fields, words) => {
  await expect(editionOf(odo(fields))).rejects.toThrow('putting right');
  expect((await problemsOf(odo(fields))).join()).toContain(words);
});

test('fields that are never closed, and an unknown one in an .mdx file, stop the build', async () => {
  await expect(editionOf({ 'lore/a.md': '---\ntitle: A\n\nWords.' })).rejects.toThrow('putting right');
  await expect(editionOf({ 'lore/a.mdx': note('title: A\nrace: elf') })).rejects.toThrow('putting right');
});

describe('what is no page', () => {
  const titled = page({ title: 'Hidden' });
  const vault = {
    'campaign.yaml': 'title: A\nignore: [templates/, content/lore/Old, "*.tpl.md"]\n',
    '.obsidian/app.json': '{}',
    '.trash/a.md': titled,
    'Home.md': titled,
    'Prep/The Traitor.md': titled,
    'Prep/old.markdown': titled,
    'Templates/NPC.md': titled,
    'lore/Templates/Town.md': titled,
    'lore/Old/Ruin.md': titled,
    'lore/inn.tpl.md': titled,
    'lore/Plot.canvas': '{}',
    'lore/People.base': 'views: []',
    'lore/Lair.excalidraw.md': titled,
    'lore/Sketch.md': note('title: Hidden\nexcalidraw-plugin: parsed'),
    'lore/Older/Keep.md': page({ title: 'Keep' }),
  };

  test('is neither read nor published', async () => {
    expect(await problemsOf(vault)).toEqual([]);
    expect((await editionOf(vault, 'gm')).pages.map(({ title }) => title)).toEqual(['Keep']);
  });

  test('leaves a link its own words, and nothing else', async () => {
    const body =
      '[[Prep/The Traitor#Why|a]] [[Ruin|b]] [[Plot.canvas|c]] [d](../Prep/The%20Traitor.md) [e](Plot.canvas)';
    const edition = await editionOf(withText(`${body} ![[People.base]]`, vault));
    expect(await textOf(`${body} ![[People.base]]`, vault)).toBe('a b c d e');
    expect([linksOf(edition.issues[0].body.tree), edition.assets]).toEqual([[], []]);
  });

  test.each(['[[the traitor]]', '![[The Traitor|x]]', '[[Plot.canvas]]', '![[Lair.excalidraw]]', '[[NPC]]'])(
    'is never named by %s',
    async (link) => {
      expect(await problemsOf(withText(link, vault))).toEqual([expect.stringContaining('never published')]);
    },
  );

  test('may be linked to from a secret, unless that is to come out', async () => {
    const problemsWith = (tag: string) => problemsOf(withText(`${tag}[[the traitor]]</Secret>`, vault));
    expect(await problemsWith('<Secret>')).toEqual([]);
    expect(await problemsWith('<Secret until="9">')).toEqual([expect.stringContaining('never published')]);
  });

  test('is pointed out where a name is nearly right', async () => {
    const files = {
      'campaign.yaml': 'title: A\nignore: Tempaltes\n',
      'lore/Templates/a.md': titled,
      'issue/1.md': titled,
    };
    expect(await problemsOf(files)).toEqual([
      expect.stringMatching(/yaml:2:1 {2}There is no folder[^]*"Templates"/),
      expect.stringMatching(/Warning: The notes in "issue"/),
    ]);
  });
});

describe('subfolders', () => {
  const files = {
    'lore/A/Odo.md': 'Notes.',
    'lore/GM/Odo.md': note('kind: person'),
    'lore/People/Odo.md': note('kind: person'),
    'lore/People/Miller.md': note('kind: person\naliases: [Odo]'),
    'lore/Villains/Vlad.md': 'Notes.',
    'lore/Kings/Vlad.md': 'Notes.',
  };

  test('may hold withheld notes that share a published page’s name', async () => {
    expect(await titlesIn(files)).toEqual(['Miller', 'Odo']);
    const ids = readCampaign(makeCampaign(files)).pages.map(({ id }) => id);
    expect(ids).toEqual(['odo-a', 'odo-gm', 'vlad', 'miller', 'odo', 'vlad-villains']);
    await expect(planRelease(readCampaign(makeCampaign(files)), ['odo-a'])).rejects.toThrow(
      'Nothing was published',
    );
  });

  test('may be named in links as Obsidian names them, and are not printed', async () => {
    const body =
      '[[Odo]] [[People/Odo]] [[../lore/People/Odo.md]] [[content/lore/People/Odo|him]] [[GM/Odo]] [[Villains/Vlad]] [[Vlad]]';
    expect(await textOf(body, files)).toBe('Odo Odo Odo him Odo Vlad Vlad');
    expect(linksOf(await treeOf(body, files)).map((link) => link.split(' → ')[1])).toEqual(
      Array(4).fill('/lore/odo/'),
    );
  });
});

test.each([
  ['Words.\n', '---\ndraft: no\n---\n\nWords.\n'],
  ['\uFEFFOne\r\ntwo', '\uFEFF---\r\ndraft: no\r\n---\r\n\r\nOne\r\ntwo'],
  [note('tags: [npc]\nrace: elf'), note('tags: [npc]\nrace: elf\ndraft: no')],
  [note('race: elf\ndraft: true'), note('race: elf\ndraft: false')],
])('publishing %j leaves a field that says so', async (before, after) => {
  const root = makeCampaign({ 'lore/Odo Reed.md': before });
  const release = await planRelease(readCampaign(root), ['Odo Reed']);
  saveEdits(root, release.edits);
  expect(release.pages).toHaveLength(1);
  expect(readFileSync(join(root, 'content/lore/Odo Reed.md'), 'utf8')).toBe(after);
  expect((await loadEdition(root)).pages).toHaveLength(1);
});

test('a note is published only once its faults are mended', async () => {
  const campaign = readCampaign(makeCampaign({ 'lore/a.md': 'One.\n\n[[Nobody]]' }));
  await expect(planRelease(campaign, ['a'])).rejects.toMatchObject({ problems: [{ line: 3 }] });
});

test('a check of the whole campaign is not filled with its notes’ dead links', async () => {
  const root = makeCampaign({ 'lore/a.md': '[[Nobody]]', 'lore/b.md': note('draft: yes', '[[Nobody]]') });
  expect(await checkFolder(root)).toMatchObject([{ file: 'content/lore/b.md', warning: true }]);
});

test('a theme’s callout for layout is published as the nearest of ours, and any other stops the build', async () => {
  const body =
    '> [!recite]\n> Fog.\n\n> [!aside|right] Prices\n> Rope.\n\n> [!multi-column]\n> > [!tip] One\n> > Two.';
  const { children } = await treeOf(body);
  expect(children.map(({ type, kind }) => kind ?? type)).toEqual(['blockquote', 'note', 'tip']);
  for (const type of ['plot', 'npc', 'recite|gm', 'aside|nur Anna'])
    expect((await textOf(`> [!${type}]\n> Fog.`).catch(() => '')) || 'withheld').toBe('withheld');
});

test.each([
  ['Gräfin d’Arc', 'Gräfin d’Arc'],
  ['Part 2: Thaw', 'part-2-thaw'],
  ['Con', 'con_'],
])('in a vault, a new page called %s is in a file that Obsidian’s links find', (title, name) => {
  const campaign = readCampaign(makeCampaign({ '.obsidian/app.json': '{}' }));
  expect(newPage(campaign, 'lore', title)).toBe(`content/lore/${name}.md`);
});

test('a new issue follows one named in words, and has a title in the campaign’s language', () => {
  const root = makeCampaign({
    'campaign.yaml': 'title: Bote\nlang: de\n',
    'issues/Ausgabe 2.md': page({ title: 'Nebel' }),
  });
  const file = newIssue(readCampaign(root), {});
  expect(readCampaign(root).pages.find((each) => each.file === file).fields.title).toBe('Ausgabe 3');
});

test.each([
  ['Sitzung 2', 'Ausgabe 2'],
  ['Session 12 - Der Nebel', 'Ausgabe 12'],
  ['04 Der Nebel', 'Ausgabe 4'],
  ['Extrablatt 2', 'Ausgabe extrablatt-2'],
  ['18. Dezember 2026', 'Ausgabe 18-dezember-2026'],
])('an issue in a file called %s is %s', async (name, label) => {
  const files = { 'campaign.yaml': 'title: Bote\nlang: de\n', [`issues/${name}.md`]: note('draft: no') };
  expect((await editionOf(files)).issues[0].label).toBe(label);
});

test('a kind may go by the word that the site has for it', async () => {
  const files = { 'campaign.yaml': 'title: Bote\nlang: de\n', 'lore/Mühlbach.md': note('kind: Ort') };
  expect((await editionOf(files)).pages.map(({ group }) => group.id)).toEqual(['place']);
});

test('a renamed note stays a draft', async () => {
  const root = makeCampaign({ 'lore/Odo.md': 'Words.', 'issues/1.md': 'See [[Odo]].' });
  const campaign = readCampaign(root);
  applyRename(root, await planRename(campaign, campaign.pages[1], { title: 'Otto', address: 'Otto' }));
  expect(readCampaign(root).pages).toMatchObject([
    { isNote: true, text: expect.stringContaining('[[Otto') },
    { file: 'content/lore/Otto.md', fields: { title: 'Otto', draft: true } },
  ]);
});

test('a note in Obsidian’s own style is a page, and its template is not', async () => {
  const { pages } = await editionOf({
    'campaign.yaml': 'title: A\nignore: [Templates]\n',
    '.obsidian/app.json': '{}',
    'Templates/NPC.md': 'Hidden.\n',
    'lore/Untitled.md': 'Hidden.\n',
    'lore/Odo Reed.md': note('kind: person\ncssclasses: [wide]', '==Tall== and grey.^[So they say.]'),
  });
  expect(pages.map(({ address, title, body }) => [address, title, plainText(body.tree)])).toEqual([
    ['/lore/odo-reed/', 'Odo Reed', 'Tall and grey. So they say.'],
  ]);
});
