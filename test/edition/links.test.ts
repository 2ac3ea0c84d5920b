import { describe, expect, test } from 'vitest';
import { plainText } from '../../src/edition/text.ts';
import { page } from '../support/campaign.ts';
import { editionOf, linksOf, nodesOf, problemsOf, svg, treeOf, withText } from './read.ts';

const world = {
  'lore/people/amar-das.md': page({
    title: 'Amar Das',
    aliases: ['Maël’s heir'],
    formerly: 'amar',
    autolink: false,
  }),
  'rules/falling.md': page(
    { title: 'Falling' },
    "## What's a landing?\n\nSoft.\n\n<Secret>\n## Spikes\n</Secret>",
  ),
  'rules/vision.md': page({ title: 'Vision' }),
  'lore/vision.md': page({ title: 'Vision' }),
  'lore/plot.md': page({ title: 'The Plot', secret: true }, '## Twist'),
  'lore/falling.md': page({ title: 'Falling', draft: true }),
  'pictures/Old Map.svg': svg(),
  'pictures/unused.svg': svg(),
  'issues/notes.mdx.bak': 'HID',
};

test.each([
  ['[[amar das]]', 'amar das → /lore/amar-das/'],
  ['[[amar-das]]', 'Amar Das → /lore/amar-das/'],
  ["[[MAEL'S HEIR|him]]", 'him → /lore/amar-das/'],
  ['[[amar]]', 'amar → /lore/amar-das/'],
  ['[[people/Amar Das.md]]', 'Amar Das → /lore/amar-das/'],
  ['[[rules/vision]]', 'Vision → /rules/vision/'],
  ['[[falling#What’s a landing]]', 'falling › What’s a landing → /rules/falling/#whats-a-landing'],
  ['[[#Here]]\n\n## Here', 'Here → /issues/1/#here'],
  ['[x](../rules/falling.mdx#whats-a-landing)', 'x → /rules/falling/#whats-a-landing'],
  ['[x](Amar%20Das.md)', 'x → /lore/amar-das/'],
  ['[x](/rules/falling)', 'x → /rules/falling/'],
  ['[x](../../lore/amar/)', 'x → /lore/amar-das/'],
  ['[x](/search/?q=rope)', 'x → /search/?q=rope'],
  ['[x](www.example.org)', 'x → https://www.example.org'],
  ['![far](https://example.org/a.png)', 'far → https://example.org/a.png'],
])('%j links', async (body, link) => {
  expect(linksOf(await treeOf(body, world))).toEqual([link]);
});

test.each([
  ['[[plot#Twist]]', 'plot'],
  ['[[The Plot|rumours]]', 'rumours'],
  ['[[falling#Spikes]]', 'falling'],
  ['[words](../lore/plot.md#twist)', 'words'],
  ['[words](/lore/plot/)', 'words'],
])('%j, being withheld, is only words', async (body, words) => {
  const tree = await treeOf(body, world);
  expect([plainText(tree), linksOf(tree)]).toEqual([words, []]);
});

test.each([
  ['[[Amar Dass]]', 'Did you mean "Amar Das"?'],
  ['[[vision]]', 'Name it in full: "lore/vision" or "rules/vision"'],
  ['[[falling#Whats a landin]]', 'Did you mean "What\'s a landing?"?'],
  ['[x](#nowhere)', 'has no heading "nowhere"'],
  ['[x](/rules/nothing/)', 'There is no page'],
  ['![x](gone.png)', 'There is no file "gone.png"'],
  ['![x](../../../../etc/hosts.png)', 'outside the content folder'],
  ['[x](../campaign.yaml)', "can't be a download"],
  ['[x](notes.mdx.bak)', "can't be a download"],
  ['![[plot]]', 'withheld'],
  ['![[falling#Spikes]]', 'withheld'],
  ['![[1]]', 'circle'],
  ['<Map src="Old Map.svg">\n<Pin x="1" y="200" label="a" />\n</Map>', 'from 0 to 100'],
  ['<Map src="Old Map.svg">\n<Pin x="1" y="2" label="a" secret />\n</Map>', 'has no "secret"'],
])('%j is a problem', async (body, words) => {
  expect(await problemsOf(withText(body, world))).toEqual([expect.stringContaining(words)]);
});

test.each(['![a map](<../pictures/Old Map.svg>)', '![a map](old%20map.SVG)', '![[Old Map.svg|a map|300]]'])(
  '%s shows the picture, and no other is published',
  async (body) => {
    const edition = await editionOf(withText(body, world));
    expect(nodesOf(edition.issues[0].body.tree, 'image').map(({ alt }) => alt)).toEqual(['a map']);
    expect(edition.assets.map(({ asset }) => asset.source)).toEqual([expect.stringContaining('Old Map.svg')]);
  },
);

test('a map leaves off secret pins and pins to withheld pages, and shows on its places', async () => {
  const pins = ['to="Amar Das"', 'to="plot"', 'label="Ford"'].map((name) => `<Pin x="10" y="20%" ${name} />`);
  const body = `<Map src="Old Map.svg" alt="Vale">\n${pins.join('\n')}\n<Secret><Pin x="1" y="1" label="Lair" /></Secret>\n</Map>`;
  const edition = await editionOf(withText(body, world));
  expect(nodesOf(edition.issues[0].body.tree, 'map')[0].pins).toEqual([
    { x: 10, y: 20, label: 'Amar Das', address: '/lore/amar-das/' },
    { x: 10, y: 20, label: 'Ford' },
  ]);
  expect(edition.plainPages[0].pins.map(({ page, alt }) => [page.id, alt])).toEqual([['1', 'Vale']]);
  expect(nodesOf(await treeOf(body, world, 'gm'), 'map')[0].pins.at(-1)).toMatchObject({
    label: 'Lair',
    secret: {},
  });
});

test.each([
  ['Bjørn', 'bjorn'],
  ['Łódź', 'Lodz'],
  ['Ёлка', 'Елка'],
  ['Αθήνα', 'ΑΘΗΝΑ'],
  ['Мои', 'мои'],
  ['Room #4', 'Room #4'],
])('%s is linked as [[%s]]', async (title, typed) => {
  const lore = { 'lore/a.md': page({ title }), 'lore/b.md': page({ title: 'Мой' }) };
  expect(linksOf(await treeOf(`[[${typed}]]`, lore))).toEqual([`${typed} → /lore/a/`]);
});

test('the name of a file may have spaces', async () => {
  const files = { 'lore/Old Mill.md': page({ title: 'A' }, '## The wheel'), 'issues/Old Map.svg': svg() };
  const tree = await treeOf('![Map](Old Map.svg) [mill](../lore/Old Mill.md#The wheel) [sic](or so)', files);
  expect(nodesOf(tree, 'image').map(({ url }) => url)).toEqual([expect.stringMatching(/old-map\.svg$/)]);
  expect(linksOf(tree)).toEqual(['mill → /lore/old-mill/#the-wheel']);
});

test('an issue or rule may be named in full, and a department be numbered', async () => {
  const { issues, rules } = await editionOf(
    withText('## 2.0 Letters to the Editor\n\nSir.', {
      'rules/a.md': page({ title: 'A' }),
      'rules/b.md': page({ title: 'B', revises: 'rules/a', issue: 'issues/1' }),
    }),
  );
  expect(rules[0].versions.map(({ id }) => id)).toEqual(['original', '1']);
  expect(issues[0].sections[0].department.id).toBe('letters');
});

test('old ids redirect, unless a page has them', async () => {
  expect((await editionOf(world)).redirects.map(({ from, to }) => [from, to.address])).toEqual([
    ['/lore/amar/', '/lore/amar-das/'],
  ]);
  expect((await problemsOf({ ...world, 'lore/amar.md': page({ title: 'B' }) })).join()).toContain(
    'is also an id of',
  );
});

describe('embeds', () => {
  const odo = {
    'lore/odo.md': page(
      { title: 'Odo' },
      'Miller.\n\n## Looks\n\nTall.[^a] <Secret>HID</Secret>\n\n## Past\n\n![[#Looks]]\n\n[^a]: Very.',
    ),
  };

  test('show a published section with its footnotes, under anchors of their own', async () => {
    const tree = await treeOf('## Folk\n\nSee ![[Odo#Looks]] and ![[Odo#Looks]]', odo);
    expect(plainText(tree)).toBe('Folk See Looks Tall. and Looks Tall. Very. Very.');
    expect(nodesOf(tree, 'heading').map(({ depth, id }) => `${depth} ${id}`)).toEqual([
      '2 folk',
      '3 from-odo-looks',
      '3 from-odo--2-looks',
    ]);
  });

  test('that double at each step are refused', async () => {
    const chain = Array.from({ length: 19 }, (_, n) => [
      `lore/p${n}.md`,
      page({ title: `P${n}` }, n ? `![[p${n - 1}]] ![[p${n - 1}]]` : 'x'),
    ]);
    expect((await problemsOf(Object.fromEntries(chain))).join()).toContain('at most 10 MB');
  });
});

describe('names link themselves', () => {
  const named = {
    'lore/amar.md': page({ title: 'Amar' }),
    'lore/amar-das.md': page({ title: 'Amar Das' }, 'Amar Das lives alone.'),
    'lore/guild.md': page({ title: 'The Adventurers’ Guild' }),
    'lore/keep.md': page({ title: 'Red Keep' }),
    'lore/kings.md': page({ title: 'Keep of Dead Kings' }),
    'lore/hope.md': page({ title: 'Hope' }),
    'lore/shy.md': page({ title: 'Shy', autolink: 'no' }),
    'lore/plot.md': page({ title: 'Plot', draft: true }),
    'rules/vision.md': page({ title: 'Vision' }),
    'rules/unseen.md': page({ title: 'Walking Unseen' }),
    'rules/parry.md': page({ title: 'Parry', autolink: 'yes' }),
  };

  test.each([
    ["Amar Das's hut. Amar Das again.\n\n## Amar Das\n\nAmar\nDas.", ['Amar Das', 'Amar Das']],
    ['[[Amar Das|He]] left. Amar Das, and `Amar`, and Amaranth.', ['He']],
    ["At the Adventurers' Guild, we hope.", ["Adventurers' Guild"]],
    ['The Red Keep of Dead Kings.', ['Keep of Dead Kings']],
    ['Vision fails. Shy and Plot are walking unseen.', []],
    ['Walking Unseen, then parry.', ['Walking Unseen', 'parry']],
  ])('%j', async (body, words) => {
    expect(nodesOf(await treeOf(body, named), 'link').map((link) => plainText(link))).toEqual(words);
  });

  test.each([
    ['Иван Грозный', 'Это Иван Грозный.'],
    ['東京', '彼は東京で会った。'],
    ['アリス', 'アリストテレスとアリスに会った。'],
    ['Odo', '彼はOdoに会った。'],
    ['김철수', '어제 김철수가 왔다.'],
    ['กรุงเทพ', 'ไปกรุงเทพแล้ว'],
    ['दिल्ली', 'वह दिल्ली गया।'],
    ['ירושלים', 'אל ירושלים הלכנו'],
    ['თბილისი', 'ეს თბილისი არის'],
    ['Mill (ruin)', 'At the Mill (ruin) by night.'],
  ])('%s is found in %j', async (title, body) => {
    const [paragraph] = (await treeOf(body, { 'lore/a.md': page({ title }) })).children;
    const at = body.lastIndexOf(title);
    expect(paragraph.children.map((node) => plainText(node))).toEqual(
      [body.slice(0, at), title, body.slice(at + title.length)].map((part) => part.trim()),
    );
  });

  test('a sentence may end without a space', async () => {
    const { plainPages: lore } = await editionOf(
      withText('雨だ。彼は東京で会った。寝た。', { 'lore/a.md': page({ title: '東京' }) }),
    );
    expect(lore[0].mentions[0].sentence()).toEqual({ before: '彼は', name: '東京', after: 'で会った。' });
  });

  test('never on their own page, and each mention has its sentence', async () => {
    const body = '## News\n\nIt rained. St. Odo met **Amar Das** at dusk. Then bed.';
    const { plainPages: lore } = await editionOf(
      withText(body, { ...named, 'issues/2.md': page({ title: 'B' }, '<Secret>Amar Das</Secret>') }),
    );
    const amar = lore.find(({ id }) => id === 'amar-das');
    expect(linksOf(amar.body.tree)).toEqual([]);
    expect(amar.mentions.map(({ address, sentence }) => [address, sentence()])).toEqual([
      ['/issues/1/#news', { before: 'St. Odo met ', name: 'Amar Das', after: ' at dusk.' }],
    ]);
  });
});

test('abbreviations and dice are marked in prose, but not in headings or code', async () => {
  const config = {
    'campaign.yaml': 'title: A\nglossary:\n  PC: [Perception, player character]\n  C++: a curse\n',
  };
  const tree = await treeOf('## PC D10\n\nThe PCs roll 2d6+1 or 2×PC, not NPC or `PC`. C++!', config);
  expect(nodesOf(tree, 'term').map(({ value, meanings }) => [value, meanings.length])).toEqual([
    ['PCs', 2],
    ['PC', 2],
    ['C++', 1],
  ]);
  expect(nodesOf(tree, 'dice').map(({ value }) => value)).toEqual(['2d6+1']);
});

test('a file may have a # in its name', async () => {
  const tree = await treeOf('![a map](<Map #1.svg>)', { 'issues/Map #1.svg': svg() });
  expect(nodesOf(tree, 'image')).toHaveLength(1);
});

test('a renamed rule is offered "formerly", and never its own revision', async () => {
  const problems = await problemsOf(
    withText('[[fording]]', {
      'rules/crossings.md': page({ title: 'Crossings' }),
      'rules/fording-1.md': page({ title: 'Crossings', revises: 'fording', issue: '1' }),
    }),
  );
  expect(problems).toEqual(Array(2).fill(expect.stringContaining('add "formerly: fording"')));
});
