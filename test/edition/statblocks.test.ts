import { describe, expect, test } from 'vitest';
import { findWrittenLinks } from '../../src/authoring/links/written-links.ts';
import { plainText } from '../../src/edition/text.ts';
import { issueText } from '../../src/formats/text/index.ts';
import { passagesOf } from '../../src/search/index/passages.ts';
import { page } from '../support/campaign.ts';
import { editionOf, linksOf, nodesOf, problemsOf, svg, textOf, treeOf, withText } from './read.ts';

const fence = (yaml: string) => `\`\`\`statblock\n${yaml}\n\`\`\``;
const odo = { 'lore/odo.mdx': page({ title: 'Odo Miller' }) };

async function linesOf(yaml: string, others = {}, audience?) {
  expect(await problemsOf(withText(fence(yaml), others))).toEqual([]);
  return nodesOf(await treeOf(fence(yaml), others, audience), 'paragraph').map((line) => plainText(line));
}

const hag = `name: Bog Hag
size: Medium
type: fey
subtype: hag
alignment: chaotic
ac: 15
ac_class: mud
hp: 52
hit_dice: 8d8 + 16
stats: [18, 9, 14, 10, 11, 15]
saves:
  - wisdom: 3
skillsaves:
  - stealth: 4
  - perception: -1
damage_resistances: cold
languages:
cr: 3
dice: true
bestiary: false
export: false
actions:
  - name: Claws
    desc: "*Hit:* 2d8 + 4 slashing. She owes [[Odo Miller]]."
  - [Drown, Holds one under for d4 rounds.]`;

describe('fields', () => {
  test("Fantasy Statblocks' own are set as the plug-in sets them", async () => {
    expect(await linesOf(hag, odo)).toEqual([
      'Bog Hag',
      'Medium fey (hag), chaotic',
      'AC 15 (mud)',
      'HP 52 (8d8 + 16)',
      'STR 18 (+4) DEX 9 (−1) CON 14 (+2) INT 10 (+0) WIS 11 (+0) CHA 15 (+2)',
      'Saves Wisdom +3',
      'Skills Stealth +4, Perception -1',
      'Damage resistances cold',
      'CR 3',
      'Actions',
      'Claws. Hit: 2d8 + 4 slashing. She owes Odo Miller.',
      'Drown. Holds one under for d4 rounds.',
    ]);
  });

  // prettier-ignore
  test.each([
    ['characteristics: {STR: 50, CON: 60, SIZ: 65, pow: 80}', ['STR 50 CON 60 SIZ 65 POW 80']],
    ['ratings: {Hull: 12, Thrust: 4, Sensors: 2, Tact: 1}', ['Hull 12 Thrust 4 Sensors 2 Tact 1']],
    ['sanityLoss: 1/1D6\nmagic_points: 12\nage: 40', ['Sanity loss 1 / 1D6', 'Magic points 12', 'Age 40']],
    ['Größe: 1,80 m\n技能: 剣', ['Größe 1,80 m', '技能 剣']],
    ['layout: Traveller\nstats: [7, 8, 6, 9, 5, 4]', ['Stats 7, 8, 6, 9, 5, 4']],
    ['stats: [+3, +1, +2, -4, +1, -4]', ['STR +3 DEX +1 CON +2 INT -4 WIS +1 CHA -4']],
    ['saves:\n  death: 12\n  wands: 13', ['Saves Death 12, Wands 13']],
    ['"ac": !!int "12"\n"senses": "sight 120\\\n  \\ ft."', ['AC 12', 'Senses sight 120 ft.']],
    ['weapons:\n- name: Knife\n  skill: 40%\n  damage: 1D4', ['Weapons', 'Knife', 'Skill 40%', 'Damage 1D4']],
    ['spells:\n  - She casts at will\n  - 1st level (4 slots): sleep, charm*', ['Spells', 'She casts at will', '1st level (4 slots). sleep, charm*']],
    ['aspects: |\n  - Old as mud\n  - Never forgets', ['Aspects', 'Old as mud', 'Never forgets']],
    ['layout: Basic Pathfinder 2e Layout\nhp: 9\nhealth:\n  - name: ""\n  - name: HP\n    desc: "9; __Immune__ fire"', ['HP. 9; Immune fire']],
    ['source: "Book #1"\ntrait_01: fey\ntrait_02: tiny\nbite: "`pf2:2` +7"', ['fey, tiny', 'Source Book #1', 'Bite ◆◆ +7']],
    ['name: Imp\ntraits:\n  - []\nsaves:\n  -\nstats: []\nsize: ~', ['Imp']],
    ['bite: Melee Attack: +4\nclaw: *Hit:* 3\nsays: "Boo" and runs\nloot: -\nrank: 1.', ['Bite Melee Attack: +4', 'Claw Hit: 3', 'Says "Boo" and runs', 'Loot -', 'Rank 1.']],
    ['traits:\n\t- name: Sly\n\t  desc: Very sly indeed.', ['Traits', 'Sly. Very sly indeed.']],
    ['motto: <script>{x}\nconstructor: 5 < 6', ['Motto <script>{x}', 'Constructor 5 < 6']],
  ])('%j', async (yaml, lines) => {
    expect(await linesOf(yaml)).toEqual(lines);
  });

  test("the plug-in's names are translated, and the GM's own are not", async () => {
    const german = { 'campaign.yaml': 'title: Bote\nlang: de\n' };
    expect(await linesOf('hp: 5\nMut: 12\nHP: 6', german)).toEqual(['TP 5', 'Mut 12', 'HP 6']);
  });
});

test('dice roll, links count, the picture is published and the words are searched', async () => {
  const yaml = `image: [[hag.svg]]\nfriends: [[[Odo Miller]], Bo]\nlayout: "[[Nowhere]]"\n${hag}`;
  const edition = await editionOf(withText(fence(yaml), { ...odo, 'hag.svg': svg() }));
  const { tree } = edition.issues[0].body;
  expect(nodesOf(tree, 'dice').map(({ value }) => value)).toEqual(['8d8 + 16', '2d8 + 4', 'd4']);
  expect(linksOf(tree)).toEqual(['Odo Miller → /lore/odo/', 'Odo Miller → /lore/odo/']);
  expect(edition.plainPages[0].mentions).toHaveLength(1);
  expect(edition.assets).toHaveLength(1);
  expect(passagesOf(tree)).toContainEqual({ kind: 'prose', text: 'Damage resistances cold', lead: 18 });
  expect(findWrittenLinks(fence(hag), 0).map(({ name }) => name)).toEqual(['Odo Miller']);
});

test('in plain text it is boxed, a field to a line', async () => {
  const { issues, config } = await editionOf(withText(fence(hag), odo));
  expect(issueText(issues[0], config)).toMatch(
    /\+-+\+\r?\n\| BOG HAG +\|\r?\n\| _Medium.*\|\r?\n\| \*AC\* 15 \(mud\) +\|/,
  );
});

test.each([
  ['name: Imp\nowner: "[[Nobody]]"', /1\.mdx:7:9 .*Nobody/],
  ['name: Imp\nnote: |\n  One.\n  See [[Nobody]].', /1\.mdx:9:7 .*Nobody/],
  ['name: Imp\nactions:\n  - name: Bite\n   desc: x', /1\.mdx:9:/],
  ['name: Imp\nloot: Potion #3', /1\.mdx:7:.*# starts a comment/],
  ['name: "Imp\nhp: 3', /1\.mdx:6:7 .*never closed/],
  ['Just some words', /1\.mdx:6:1 .*made of fields/],
  ['name: Imp\nimage: imp.png', /1\.mdx:7:1 .*no file "imp.png"/],
  ['monster: Goblin', /1\.mdx:6:1 .*bestiary/],
  ['name: Imp\nhp: 3 # GM only', /1\.mdx:7:7 .*seems to start a secret/],
  ['name: Imp\nnotes: "Small. Secret: he is a spy"', /1\.mdx:7:.*seems to start a secret/],
  ['name: Imp\n<Secret>He is a spy</Secret>\nhp: 3', /1\.mdx:7:9 .*secrets is unclear/],
])('%j is reported at its line', async (yaml, expected) => {
  expect(await problemsOf(withText(fence(yaml)))).toEqual([expect.stringMatching(expected)]);
});

describe('secrets', () => {
  const bite = 'actions:\n  - name: Bite\n    desc: Hurts a good deal.\n';
  // prettier-ignore
  const cases: [string, string[]][] = [
    ['hp: 5 <Secret>(zq 50)</Secret>', ['HP 5']],
    ['zq: <Secret>zq</Secret>\nhp: 5', ['HP 5']],
    ['zq: "<Secret>zq</Secret>"\nhp: 5', ['HP 5']],
    ['<Secret>zq</Secret>: zq\nhp: 5', ['HP 5']],
    ['<Secret>zq: zq</Secret> # zq\nhp: 5', ['HP 5']],
    ['hp: 5\n<Secret>zq:</Secret>\n  - zq\n  - zq', ['HP 5']],
    ['gear:\n- rope\n<Secret>\nzq:\n</Secret>\n- zq', ['Gear rope']],
    ['hp: 5\nzq:\n  - <Secret>zq</Secret>', ['HP 5']],
    ['hp: 5\ngm_notes: |\n  zq\n  zq', ['HP 5']],
    ['secret: zq\nhp: 5', ['HP 5']],
    ['hp: 5 ||zq||', ['HP 5']],
    ['skills: {climb: 3, <Secret>zq</Secret>: 4, swim: 5}', ['Skills Climb 3, Swim 5']],
    ['stats: [10, <Secret>zq</Secret>, 12, 13, 14, 15]', ['STR 10 CON 12 INT 13 WIS 14 CHA 15']],
    ['notes: |\n  Tall.\n  <Secret>\n  zq\n  </Secret>\n  Thin.', ['Notes Tall. Thin.']],
    ...[
      '  - name: <Secret>zq</Secret>\n    desc: zq',
      '  - desc: zq\n    name: <Secret>zq</Secret>',
      '  - name: zq\n    desc: <Secret>zq</Secret>',
      '  <Secret>- name: zq</Secret>\n    damage: zq',
      '<Secret>  - name: zq\n    desc: zq</Secret>',
      '<Secret>\n  - name: zq\n    desc: zq\n</Secret>',
      '  - <Secret>name: zq\n    desc: zq</Secret>',
      '  - [<Secret>zq</Secret>, zq]',
      '  - name: zq (GM only)\n    desc: zq',
      '  - name: zq\n    desc: zq\n    secret: yes',
    ].map((entry): [string, string[]] => [bite + entry, ['Actions', 'Bite. Hurts a good deal.']]),
  ];

  test.each(cases)('%j', async (yaml, lines) => {
    expect(await linesOf(yaml)).toEqual(lines);
    for (const text of [fence(yaml), fence(yaml).replace(/^/gm, '> ')]) {
      expect(JSON.stringify(await treeOf(text))).not.toMatch(/zq/i);
      const forGm = await treeOf(text, {}, 'gm');
      expect(plainText(forGm)).toMatch(/zq/i);
      for (const secret of nodesOf(forGm, 'secret')) secret.children = [];
      expect(plainText(forGm).replace(/[ ,]/g, '')).toBe(lines.join('').replace(/[ ,]/g, ''));
    }
  });

  test.each(cases.filter(([yaml]) => yaml.includes('<Secret>')))(
    '%j comes out with its issue, or for its reader',
    async (yaml) => {
      const open = await linesOf(yaml.replace(/\n *<\/?Secret>$|<\/?Secret>/gm, ''));
      expect(await linesOf(yaml.replaceAll('<Secret>', '<Secret until="1">'))).toEqual(open);
      const [forAnna, settings] = [
        yaml.replaceAll('<Secret>', '<Secret for="Anna">'),
        { 'campaign.yaml': 'title: T\nurl: https://t.example/\nreaders: [Anna, Bo]\n' },
      ];
      expect(await linesOf(forAnna, settings, { reader: 'Anna' })).toEqual(open);
      expect((await linesOf(forAnna, settings, { reader: 'Bo' })).join()).not.toMatch(/zq/i);
    },
  );

  test('comments are never printed, nor a bestiary name in place of a secret one', async () => {
    expect(await linesOf('# Secret: zq\nhp: 5 # zq\n%% zq: zq %%\nac: 1 <!-- zq -->')).toEqual([
      'HP 5',
      'AC 1',
    ]);
    expect(plainText(await treeOf(fence('monster: zq\nname: <Secret>zq</Secret>\nhp: 5')))).toBe('HP 5');
    expect(await linesOf('name: zq\nsecret: yes')).toEqual([]);
  });

  test('a secret within one that has come out still takes its entry', async () => {
    const yaml = `<Secret until="1">${bite}  - name: <Secret>zq</Secret>\n    desc: zq</Secret>`;
    expect(await linesOf(yaml)).toEqual(['Actions', 'Bite. Hurts a good deal.']);
  });

  test('<Public> publishes a name that looks private', async () => {
    expect(await linesOf('<Public>secret</Public>: a door')).toEqual(['Secret a door']);
  });
});

test.each([
  ['name: Imp\nactions:\n  - name: Bite\n   desc: x', 'name: Imp actions: - name: Bite desc: x'],
  ['monster: Spy\n# a spy\nname: "Imp # a spy\nloot: Potion #3', 'name: "Imp loot: Potion #3'],
  ['Imp, small and hidden in mud\nAC 13, HP 10', 'Imp, small and hidden in mud AC 13, HP 10'],
  ['name: Imp\nimage: imp.png\nowner: "[[Nobody]]"', 'Imp Owner Nobody'],
])('%j still builds, with a warning', async (yaml, text) => {
  const files = withText(fence(yaml));
  expect((await problemsOf(files))[0]).toContain('Warning');
  expect((await textOf(fence(yaml))).replace(/\s+/g, ' ')).toBe(text);
});

test.each([
  'name: "Imp\ngm_notes: zq',
  'name: Imp\ngm_notes zq\nhp: 3',
  'name: "Imp\nsecret: yes',
  'name: "Imp\nactions:\n  - name: Gaze (GM only)\n    desc: zq',
  'name: "Imp\nhp: <Secret>zq</Secret>',
])('%j, which may hold a secret, does not build', async (yaml) => {
  await expect(textOf(fence(yaml))).rejects.toThrow();
});
