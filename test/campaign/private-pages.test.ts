import { describe, expect, test } from 'vitest';
import { editionOf, problemsOf, textOf, withText } from '../edition/read.ts';
import { page } from '../support/campaign.ts';

/** A file's name under `lore/`, its fields after the title, and its text. */
type Example = [name: string, fields: string, body?: string];

function filesOf([name, fields, body = 'Words.']: Example, more = '') {
  const title = fields.includes('title:') ? '' : 'title: Mill\n';
  return { [`lore/${name}`]: `---\n${more}${title}${fields}\n---\n\n${body}\n` };
}

const isPublished = async (files) => (await editionOf(files)).plainPages.length === 1;

describe('a page is withheld, unless it says "public: yes", for', () => {
  test.each<Example>([
    ['a.md', 'tags: [npc, private]'],
    ['a.md', 'tags: #private'],
    ['a.md', 'tags: [npc] #private'],
    ['a.md', 'tags: #npc #GM-only'],
    ['a.md', 'tags:\n  - npc\n  - #secret/plot'],
    ['a.md', 'tags: [#npc, #geheim]'],
    ['a.md', 'tags: "#npc #status/draft"'],
    ['a.md', '', '#npc #private\n\nWords.'],
    ['a.md', '', 'He lies. #secret/plot'],
    ['a.md', '', '#gm-only\n\nWords.'],
    ['a.md', '', '%% #dm-only %%\nWords.'],
    ['a.md', '', 'publish:: false'],
    ['a.md', 'title: Mill (GM only)'],
    ['GM/a.md', ''],
    ['Towns/99 Notes du MJ/a.md', ''],
    ['_drafts/a.md', ''],
    ['Mill - DM notes.md', ''],
  ])('%j %j %j', async (...example) => {
    expect((await editionOf(filesOf(example))).withheld.pages).toBe(1);
    expect((await editionOf(filesOf(example), 'gm')).plainPages[0].withheld).toBe('secret');
    expect(await isPublished(filesOf(example, 'public: yes\n'))).toBe(true);
    expect(await isPublished(filesOf(example, 'secret: no\n'))).toBe(false);
  });

  test.each(['public: no', 'public: yes\nsecret: yes', 'public: yes\ndraft: yes'])('%j', async (fields) => {
    expect(await isPublished(filesOf(['a.md', fields]))).toBe(false);
  });
});

describe('a page stops the build, until it says which it is, for', () => {
  test.each<Example>([
    ['secrets.md', ''],
    ['mill-gm.md', ''],
    ['mill-secret.md', ''],
    ['secret-mill.md', ''],
    ['mill_geheim.md', 'title: mill_geheim'],
    ['mill-privé.md', ''],
    ['odo-secrets.md', "title: Odo's secrets"],
    ['NPC Secrets/a.md', ''],
    ['a.md', 'title: Spoilers'],
    ['a.md', 'tags: npc private'],
    ['a.md', '', 'Post it in #spoilers, please.'],
  ])('%j %j %j', async (...example) => {
    expect(await problemsOf(filesOf(example))).toEqual([
      expect.stringMatching(/"secret: yes".*"public: yes"/),
    ]);
    expect(await isPublished(filesOf(example, 'secret: yes\n'))).toBe(false);
    expect(await isPublished(filesOf(example, 'public: yes\n'))).toBe(true);
  });
});

test.each<Example>([
  ['a.md', 'tags: [npc] #sort these later'],
  ['private-hobb.md', 'title: Private Hobb\nauthor: Jerry (GM)'],
  ['passage-secret.md', 'title: Le passage secret'],
  ['millers-secret.md', "title: The Miller's Secret"],
  ['wand-of-secrets.md', ''],
  ['Magical Secrets.md', 'title: Magical Secrets'],
  ['secret-door.md', ''],
  ['Secret Societies/a.md', 'tags: [secret society, draft horse, private rooms]'],
  ["GM's Corner/a.md", 'summary: "The secret: a ruling by the GM."'],
  ['a.md', '', 'Write `#private`. <Secret>He lies. #secret</Secret>'],
])('%j %j %j is published', async (...example) => {
  expect(await isPublished(filesOf(example))).toBe(true);
});

test('"Odo secrets" stops the build beside "Odo"', async () => {
  const files = { 'lore/Odo.md': page({ kind: 'person' }), 'lore/Odo secrets.md': page({ kind: 'topic' }) };
  expect(await problemsOf(files)).toEqual([
    expect.stringMatching(/^content\/lore\/Odo secrets.md:1:1 .*GM alone/),
  ]);
});

test.each(['Hidden', 'Secret identity', 'GM'])('a fact named %j is secret or public', async (name) => {
  const withFact = (fact: string) => filesOf(['a.md', `facts:\n  Home: Mill\n  ${fact}`]);
  expect(await problemsOf(withFact(`${name}: He is the Fox`))).toEqual([
    expect.stringMatching(/a.md:5:3 .*GM alone/),
  ]);
  expect(await problemsOf(withFact(`${name}: <Secret>He is the Fox</Secret>`))).toEqual([]);
  expect(await problemsOf(withFact(`<Public>${name}</Public>: He is the Fox`))).toEqual([]);
});

describe("with readers, a reader's name", () => {
  const settings = { 'campaign.yaml': 'title: A\nreaders: [Anna, Bo, Cy]\n' };
  const problemsWith = (example: Example, more = '') =>
    problemsOf({ ...settings, ...filesOf(example, more) });

  test.each<Example>([
    ['a.md', 'to: Anna'],
    ['a.md', 'Empfänger: "[[Anna]]"'],
    ['a.md', 'player: anna'],
    ['a.md', 'joueurs: [Anna]'],
    ['Anna/a.md', ''],
    ["Handouts/Anna's dreams/a.md", ''],
  ])('stops %j %j until it says whose it is', async (...example) => {
    expect(await problemsWith(example)).toEqual([expect.stringMatching(/"for: Anna".*"public: yes"/)]);
    expect(await problemsWith(example, 'for: Anna, Bo\n')).toEqual([]);
    expect(await problemsWith(example, 'public: yes\n')).toEqual([]);
  });

  test.each<Example>([
    ['a.md', 'kind: person\nplayer: Anna'],
    ['Party/a.md', 'player: Anna'],
    ['a.md', 'class: Ranger\nSpieler: Anna'],
    ['a.md', 'players: [Anna, Bo, Cy]'],
    ['a.md', 'to: The Duke\nauthor: Anna'],
    ['Anne/Anna.md', ''],
  ])('is innocent in %j %j', async (...example) => {
    expect(await problemsWith(example)).toEqual([]);
  });
});

describe('a sign in a field stops the build, unless it is within <Public>', () => {
  test.each([
    ['lore/a.md', '---\ntitle: Mill\nsummary: A mill. «GM only:» he lies.\n---\n'],
    ['lore/a.md', '---\ntitle: Odo «||the spy||»\n---\n'],
    ['lore/a.md', '---\ntitle: Odo\naliases:\n  - The spy «(secret)»\n---\n'],
    ['rules/a.md', '---\ntitle: Tolls\nchange: Dearer «(DM note: to starve them)»\n---\n'],
    ['campaign.yaml', 'title: A\ndescription: News. «Geheim:» lies.\n'],
    ['campaign.yaml', 'title: A\ndepartments:\n  - «GM Notes»\n'],
  ])('%s %j', async (file, text) => {
    expect(await problemsOf({ [file]: text.replace(/[«»]/g, '') })).toEqual([
      expect.stringMatching(/always published[^]*<Secret>.*<Public>/),
    ]);
    const {
      config,
      plainPages: lore,
      rules,
    } = await editionOf({
      [file]: text.replace('«', '<Public>').replace('»', '</Public>'),
    });
    const [{ title = '', summary = '', aliases = [] } = {}] = [...lore, ...rules];
    expect(JSON.stringify([config, title, summary, aliases])).not.toContain('Public');
  });
});

test("a secret that waits for an issue's former id stays in, and stops the build once that issue is out", async () => {
  const body = 'Snow. <Secret until="3">HID</Secret>';
  const renamed = (draft: boolean) => ({ 'issues/2.md': page({ title: 'Two', formerly: '3', draft }) });
  expect(await textOf(body, renamed(true))).toBe('Snow.');
  expect(await problemsOf(withText(body, renamed(false)))).toEqual([
    expect.stringMatching(/^content\/issues\/1.mdx:5:7 {2}"3" is a former id[^]*until="2"/),
  ]);
});
