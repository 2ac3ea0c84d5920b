import { describe, expect, test } from 'vitest';
import { mediaFiles } from '../../src/edition/media/files.ts';
import { plainText } from '../../src/edition/text.ts';
import { factColumns } from '../../src/edition/views/fact-columns.ts';
import { ranksOf } from '../../src/edition/views/fact-order.ts';
import { passagesOf } from '../../src/search/index/passages.ts';
import { arrange } from '../../src/site/kinds/arrange.ts';
import { page } from '../support/campaign.ts';
import { editionOf, linksOf, nodesOf, problemsOf, svg } from './read.ts';

/** A campaign in which Odo has these fields, from line 3, and this text. */
const withOdo = (fields: string, body = 'A miller.', others = {}) => ({
  'lore/odo.md': `---\ntitle: Odo\n${fields}\n---\n\n${body}\n`,
  'lore/arrabar.md': page({ title: 'Arrabar' }),
  'lore/zyr.md': page({ title: 'Zyr' }),
  'lore/odo face.svg': svg(),
  ...others,
});

async function odoOf(fields: string, body?: string, audience?, others?) {
  return (await editionOf(withOdo(fields, body, others), audience)).plainPages.find(({ id }) => id === 'odo');
}

const lines = ({ facts }) =>
  facts.map(({ name, values, secret }) => `${secret ? '*' : ''}${name}=${values.join('¦')}`);
const indented = (facts: string) => `facts:\n${facts.replace(/^/gm, '  ')}`;

describe('facts as people type them', () => {
  test.each([
    ['Age: 040', 'Age=040'],
    ['Level: 14.10', 'Level=14.10'],
    ['Alive: yes', 'Alive=yes'],
    ['Alive: false', 'Alive=No'],
    ['Born: 1887-03-04', 'Born=1887-03-04'],
    ['Bonus: +3', 'Bonus=+3'],
    ['Bonus: -1', 'Bonus=-1'],
    ['Height: 5\'10"', 'Height=5\'10"'],
    ['Room: #4', 'Room=#4'],
    ['Room: Hall #4', 'Room=Hall #4'],
    ['Age: 40 # a guess', 'Age=40'],
    ['Rank: **Captain**, retired', 'Rank=Captain, retired'],
    ['Motto: Fear: the killer', 'Motto=Fear: the killer'],
    ['Motto: "Run", he said', 'Motto="Run", he said'],
    ['Crew: > 100', 'Crew=> 100'],
    ['Unit: 1. Regiment', 'Unit=1. Regiment'],
    ['Age: ?', 'Age=?'],
    ['Handle: @odo', 'Handle=@odo'],
    ['Note: {odd} <3', 'Note={odd} <3'],
    ['Home: [[Arrabar]]', 'Home=Arrabar'],
    ['Home: "[[Arrabar]]"', 'Home=Arrabar'],
    ['Home: [[Arrabar|the city]], mostly', 'Home=the city, mostly'],
    ['Home: [the city](arrabar.md)', 'Home=the city'],
    ['Seen: [[Arrabar]], [[Zyr]]', 'Seen=Arrabar, Zyr'],
    ['Seen: [[[Arrabar]], [[Zyr]], afar]', 'Seen=Arrabar¦Zyr¦afar'],
    ['Seen: ["[[Arrabar]]", "a, b"]', 'Seen=Arrabar¦a, b'],
    ['Seen:\n  - [[Arrabar]]\n  - Zyr', 'Seen=Arrabar¦Zyr'],
    ['Seen:\n- [[Arrabar]]\n- Zyr', 'Seen=Arrabar¦Zyr'],
    ['Stats:\n  STR: 12\n  DEX: 9', 'Stats=STR: 12¦DEX: 9'],
    ['Song: |\n  One: two\n  *three*', 'Song=One: two¦three'],
    ['Tale: long and\n  winding', 'Tale=long and winding'],
    ['- Home: [[Arrabar]]', 'Home=Arrabar'],
    ['1. Mate: Bo', '1. Mate=Bo'],
    ['[[Arrabar]]: hated', 'Arrabar=hated'],
    ['Age:\nTrade: Miller\nWife: null', 'Trade=Miller'],
  ])('%j', async (typed, read) => {
    expect(lines(await odoOf(indented(typed)))).toEqual([read]);
  });

  test('between braces, on one line or several', async () => {
    const expected = ['Home=Arrabar', 'Reward=1,200 crowns, or a mule', 'Party=Anna¦Bo'];
    const facts = ['Home: [[Arrabar]]', 'Reward: 1,200 crowns, or a mule', 'Party: [Anna, Bo]'];
    expect(lines(await odoOf(`facts: { ${facts.join(', ')} }`))).toEqual(expected);
    expect(lines(await odoOf(`facts: {\n  ${facts.join(',\n  ')}\n}`))).toEqual(expected);
  });

  test('keep their order', async () => {
    expect(lines(await odoOf(indented('Born: Zyr\n1920: Wed\n1910: Left')))).toEqual([
      'Born=Zyr',
      '1920=Wed',
      '1910=Left',
    ]);
  });
});

describe('secrets in facts', () => {
  const hidden = [
    'Twist: <Secret>zq</Secret>',
    'Twist: "<Secret>zq</Secret>"',
    'Twist: <Secret>He is: zq, [[Zyr]] #1</Secret>.',
    'Twist: <Secret>zq</Secret>, <Secret>zq</Secret>',
    'Twist: [<Secret>zq, zq</Secret>]',
    'Twist:\n  - <Secret>zq\n  - zq</Secret>',
    'Twist: “<Secret>zq</Secret>”',
    'Twist: ||zq||',
    'Twist: >!zq!<',
    '<Secret>Twist</Secret>: zq [[Zyr]]',
    '<Secret>Twist: zq</Secret>',
    '<Secret>\nTwist: zq\nMore: zq\n</Secret>',
    'Twist: <Secret until="9">zq</Secret>',
    'Twist: <Secret for="Anna">zq</Secret>',
    'GM only: zq',
    'Secret: zq',
    'secret: zq',
    'Secret: [zq, zq]',
    'DM notes:\n  Twist: zq\n  More: zq',
    'Twist (GM only): zq',
    'Twist: GM only: zq',
  ];
  const comments = ['Twist: %% zq %%', 'Twist: <!-- zq -->', '%% Twist: zq %%', '%% zq %%', '# Twist: zq'];
  const settings = { 'campaign.yaml': 'title: T\nreaders: [Anna, Bo]\n' };
  const between = (typed: string) => indented(`Age: 40\n${typed}\nTrade: Miller`);

  test.each([...hidden, ...comments])('players get nothing of %j', async (typed) => {
    const edition = await editionOf(withOdo(between(typed), undefined, settings));
    const [, odo, zyr] = edition.plainPages;
    expect(lines(odo)).toEqual(['Age=40', 'Trade=Miller']);
    expect(plainText(odo.body.tree)).toBe('Age: 40 Trade: Miller A miller.');
    expect(zyr.mentions).toEqual([]);
  });

  test.each(hidden)('the GM sees %j marked', async (typed) => {
    const odo = await odoOf(between(typed), undefined, 'gm', settings);
    const [first, ...rest] = lines(odo);
    expect([first, rest.pop()]).toEqual(['Age=40', 'Trade=Miller']);
    expect(rest.join('\n')).toMatch(/^(\*.*zq.*\n?)+$/);
  });

  test('only the secret part of a value goes', async () => {
    const typed =
      'facts: { Seen: [[[Arrabar]], <Secret>zq, zq</Secret>], Trade: Miller <Secret>and zq</Secret> }';
    expect(lines(await odoOf(typed))).toEqual(['Seen=Arrabar', 'Trade=Miller']);
  });

  test('a reader gets a fact that is for them, and everyone one whose issue is out', async () => {
    const typed = indented('Debt: <Secret for="Anna">9</Secret>\nFate: <Secret until="1">Dead</Secret>');
    const others = { ...settings, 'issues/1.md': page({ title: 'One' }) };
    expect(lines(await odoOf(typed, undefined, { reader: 'Anna' }, others))).toEqual([
      '*Debt=9',
      'Fate=Dead',
    ]);
    expect(lines(await odoOf(typed, undefined, { reader: 'Bo' }, others))).toEqual(['Fate=Dead']);
  });

  test('<Public> publishes a name that looks private', async () => {
    expect(lines(await odoOf(indented('<Public>Secret</Public>: handshake')))).toEqual(['Secret=handshake']);
  });

  test('no infobox is left when every fact is secret', async () => {
    expect(nodesOf((await odoOf(indented('Secret: zq'))).body.tree, 'callout')).toEqual([]);
  });

  test.each([
    ['Twist: <Secret>zq', 'never closed'],
    ['Twist: <Secert>zq</Secert>', 'Secert'],
    ['Secrets: zq', '<Public>'],
    ['secret: yes', 'hides nothing'],
    ['Draft: true', 'hides nothing'],
    ['publish: false', 'hides nothing'],
    ['for: Anna', 'hides nothing'],
    ['Twist: %% zq', 'never closed'],
    ['Home: [[Arabar]]', 'Did you mean "Arrabar"?'],
  ])('%j is a problem at its own line', async (typed, words) => {
    const [first] = await problemsOf(withOdo(between(typed)));
    expect(first).toContain('content/lore/odo.md:5:3');
    expect(first).toContain(words);
  });

  test.each([
    [between('Role: Spy # secret'), 5, '# secret'],
    [between('# GM only'), 5, '# GM only'],
    [between('GM only:'), 5, 'GM only'],
    [between('Motive (GM): Gold'), 5, 'Motive (GM)'],
    ['image: odo face.svg # nur für den Spielleiter', 3, '# nur für den Spielleiter'],
  ])('a label beside the facts stops the build: %j', async (fields, line, label) => {
    expect(await problemsOf(withOdo(fields))).toEqual([
      expect.stringContaining(`odo.md:${line}:1  "${label}" hides nothing here.`),
    ]);
  });

  test.each([
    'Role: Spy # ask Bo',
    'Motive (GM): <Secret>zq</Secret>',
    'Height (cm): 170',
    '# Secret: zq',
    'GM notes:',
    'Secret:',
    'Room: "No. 4 # secret door"',
  ])('%j is no such label', async (typed) => expect(await problemsOf(withOdo(between(typed)))).toEqual([]));
});

test('a fact at the margin gets a warning, and a field or a plug-in’s property there does not', async () => {
  expect(await problemsOf(withOdo('facts:\n  Age: 40\nTrade: Miller'))).toEqual([
    expect.stringContaining('odo.md:5:1  Warning: "Trade" is not among the facts.'),
  ]);
  expect(await problemsOf(withOdo('facts:\n  Age: 40\nKind: person'))).toEqual([]);
  expect(await problemsOf(withOdo('facts:\n  Age: 40\ncreated: today'))).toEqual([]);
});

test('facts are searched, and their links count as mentions', async () => {
  const [arrabar, odo] = (await editionOf(withOdo(indented('Home: [[Arrabar]]'), 'He left Arrabar.')))
    .plainPages;
  expect(passagesOf(odo.body.tree)[0]).toEqual({
    kind: 'prose',
    text: 'Home: Arrabar',
    lead: 5,
    callout: 'infobox',
  });
  expect(arrabar.mentions[0].sentence()).toEqual({ before: 'Home: ', name: 'Arrabar', after: '' });
  expect(linksOf(odo.body.tree)).toEqual(Array(2).fill('Arrabar → /lore/arrabar/'));
  expect(odo.description).toBe('He left Arrabar.');
});

describe('image', () => {
  test.each([
    'odo face.svg',
    '"[[odo face.svg]]"',
    '[[odo face.svg]]',
    '![[odo face.svg|200]]',
    './odo face.svg',
    '![](odo%20face.svg)',
  ])('may be %s', async (typed) => {
    const odo = await odoOf(`image: ${typed}`);
    expect(odo.image.src).toMatch(/^\/media\/.*odo-face.*\.svg$/);
    expect(nodesOf(odo.body.tree, 'image')).toHaveLength(1);
  });

  test('that is secret is not published, and is marked for the GM', async () => {
    const typed = 'image: <Secret>odo face.svg</Secret>';
    expect(await mediaFiles(await editionOf(withOdo(typed)))).toEqual([]);
    expect((await odoOf(typed, undefined, 'gm')).image.secret).toEqual({});
  });

  test.each([
    ['odo fase.svg', /odo\.md:3:1 {2}There is no file.*\n.*"odo face.svg"/],
    ['notes.txt', /odo\.md:3:1 {2}"image" must be a picture/],
    ['[[Arrabar]]', /odo\.md:3:1 {2}"image" must be a picture/],
  ])('may not be %s', async (typed, message) => {
    expect((await problemsOf(withOdo(`image: ${typed}`, '', { 'lore/notes.txt': 'x' })))[0]).toMatch(message);
  });
});

describe('an infobox in the text', () => {
  const box = (text: string) => `${text.replace(/^/gm, '> ')}\n\n## Life\n\nLong.`;

  test('is read as Obsidian’s themes have it', async () => {
    const odo = await odoOf(
      '',
      box(
        '[!infobox|right wikipedia]+\n# Odo Reed\n![[odo face.svg|cover hsmall]]\n###### Bio\n| Type | Stat |\n| --- | --- |\n' +
          '| **Home** | [[Arrabar\\|City]] |\n| Kin | Bo<br>Anna |\n| Age | |\n| Twist | <Secret>zq</Secret> |\n| GM only | zq |',
      ),
    );
    expect(lines(odo)).toEqual(['Home=City', 'Kin=Bo¦Anna']);
    expect(plainText(odo.body.tree)).toBe('Odo Reed odo face Bio Home: City Kin: Bo, Anna Life Long.');
    expect(nodesOf(odo.body.tree, 'heading').map(({ depth }) => depth)).toEqual([2]);
    expect(odo.image.src).toContain('odo-face');
  });

  test.each([
    ['**Age:** 40\n**Home**: [[Arrabar]]\n**Twist:** <Secret>zq</Secret>'],
    ['- **Age:** 40\n- **Home:** Arrabar\n- **Twist:** %% zq %%'],
    ['Age:: 40\nHome:: [[Arrabar]]\nTwist:: <Secret>zq</Secret>'],
    ['\nAge | 40\n---|---\nHome | Arrabar\nTwist | <Secret>zq</Secret>'],
    ['\n| | |\n|-|-|\n| Age: | 40 |\n| Home | Arrabar |'],
  ])('has facts in %j', async (text) => {
    const odo = await odoOf('', box(`[!infobox]\n${text}`));
    expect(lines(odo)).toEqual(['Age=40', 'Home=Arrabar']);
    expect(plainText(odo.body.tree)).toBe('Age: 40 Home: Arrabar Life Long.');
  });
});

describe('a list', () => {
  const settings = 'title: T\ncoins: [{ name: Crown, symbol: Cr }, { name: Penny, symbol: P, per: 100 }]\n';

  test.each([
    [['-2', '1/4', '½', '1.5', '1½ days', '9', '£10', '40 crowns', '~100', '1,200', '1 300 000']],
    [['50 P', '2 Cr', '300 P', '4 crowns']],
    [['1887', '4 March 1887', '1887-11-02', 'January 5th, 1920', '1921']],
    [['Cr950', 'Cr 1,200', 'kCr2', 'Cr950,000 a year', 'MCr 1.5', 'MCr37']],
    [['March 7th', 'April 1st', '2 December']],
    [['Abel', 'élan', 'Level 9', 'level 10', 'Zed']],
  ])('sorts %j in that order', async (values) => {
    const { ranks } = ranksOf(values.toReversed(), await editionOf({ 'campaign.yaml': settings }));
    expect(ranks.toReversed()).toEqual([...values.keys()]);
  });

  test('sorts numbers as the campaign’s language writes them', async () => {
    const edition = await editionOf({ 'campaign.yaml': 'title: T\nlang: de\n' });
    expect(ranksOf(['1,250', '1,5', '900', '1.200'], edition).ranks).toEqual([0, 1, 2, 3]);
  });

  test('sorts and filters by facts, with those that lack one last either way', async () => {
    const facts = [
      { Status: 'Open', Reward: '100', Party: ['Anna', 'Bo'] },
      { status: 'open', Reward: 'unknown', Party: 'Bo, Cy' },
      { Status: 'Done', Reward: '9', Twist: '<Secret>zq</Secret>' },
      { Status: '<Secret>zq</Secret>', Reward: '40' },
    ];
    const edition = await editionOf(
      Object.fromEntries(
        facts.map((each, index) => [`lore/${index}.md`, page({ title: `Q${index}`, facts: each })]),
      ),
    );
    const columns = factColumns(edition.plainPages, edition);
    expect(
      columns.map(
        ({ name, choices }) => `${name}: ${choices.map(({ label, rows }) => label + rows).join(' ')}`,
      ),
    ).toEqual(['Reward: ', 'Status: Done2 Open0,1', 'Party: Anna0 Bo0,1 Cy1']);
    const data = {
      ranks: { reward: columns[0].ranks.map((rank) => rank ?? -1) },
      rows: { 'is-party': { bo: [0, 1] } },
      aliases: [],
    };
    const texts = ['lost-rope', 'old-mill', 'old-rope', 'ford'];
    expect(arrange(data, texts, { sort: 'up-reward' })).toEqual([2, 3, 0, 1]);
    expect(arrange(data, texts, { sort: 'down-reward' })).toEqual([0, 3, 2, 1]);
    expect(arrange(data, texts, { 'is-party': 'bo', q: 'Rópe' })).toEqual([0]);
  });
});

test.each(['a <hr> b', '<Byline>Ann</Byline>', '<div>a</div>', 'a^[A note.]'])(
  'the fact %j, which would lose its words, is refused at its line',
  async (value) => {
    expect(await problemsOf(withOdo(`facts:\n  Home: Mill\n  Fate: ${value}`))).toEqual([
      expect.stringMatching(/odo.md:5:3 .*A fact is one line/),
    ]);
  },
);
