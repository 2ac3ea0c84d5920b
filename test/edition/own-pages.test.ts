import { describe, expect, test } from 'vitest';
import { formatProblem } from '../../src/base/problems.ts';
import { checkFolder } from '../../src/edition/index.ts';
import { addressesMarked } from '../../src/edition/site-map.ts';
import { plainText } from '../../src/edition/text.ts';
import { frontLists } from '../../src/site/front/lists.ts';
import { navigation } from '../../src/site/navigation.ts';
import { makeCampaign, page, writeFiles } from '../support/campaign.ts';
import { editionOf, linksOf, problemsOf, treeOf } from './read.ts';

const campaign = (settings: string, others = {}) => ({
  'campaign.yaml': `title: T\n${settings}\n`,
  'pages/about.md': page({ title: 'About the table' }, '## Food\n\nBring some.'),
  'pages/plans.md': page({ title: 'Zq plans', draft: true }),
  'lore/odo.md': page({ title: 'Odo', kind: 'person' }),
  ...others,
});
const titles = (destinations) => destinations.map(({ title, withheld }) => title + (withheld ? '*' : ''));

describe('a page of the campaign’s own', () => {
  test('is at the top of the site, however a link names it', async () => {
    const others = campaign('');
    const text =
      '[[about]] [a](/about/) [b](/about#food) [c](../pages/about.md) [[pages/about|d]] [e](/plans/)';
    expect(linksOf(await treeOf(text, others))).toEqual([
      'about → /about/',
      'a → /about/',
      'b → /about/#food',
      'c → /about/',
      'd → /about/',
    ]);
  });

  test.each(['rules', 'Search', 'lore', 'media', 'tracker', '404'])('can’t be called %s', async (name) => {
    const [problem] = await problemsOf({ [`pages/${name}.md`]: page({ title: 'X' }) });
    expect(problem).toContain(
      `content/pages/${name}.md would be at /${name.toLowerCase()}/, which is the site's own`,
    );
    expect(problem).toContain('Give the file another name');
  });

  test('can’t have the address of a file in public/', async () => {
    const root = makeCampaign(campaign(''));
    writeFiles(root, { 'public/about/index.html': 'x', 'public/plans/map.txt': 'x' });
    expect((await checkFolder(root)).map(formatProblem)).toEqual([
      expect.stringMatching(
        /content\/pages\/about\.md would be at .* public\/about\/index\.html\.\n {2}Rename one/,
      ),
    ]);
  });
});

describe('the menu', () => {
  const kinds = 'kinds: [{ id: quest, title: Quests }, { id: cult, title: Zq cults }]';
  const lore = {
    'issues/1.md': page({ title: 'One' }),
    'lore/rope.md': page(
      { title: 'Rope', kind: 'Quest' },
      'See [them](/lore/kinds/cult/) and [all](/lore/kinds/quest/).',
    ),
    'lore/eye.md': page({ title: 'Zq eye', kind: 'cult', secret: true }),
  };
  const files = campaign(`${kinds}\nmenu: [plans, about, rules, cult, Quests, issues, Odo]`, lore);

  test('shows what it names first, and the rest under More', async () => {
    const { bar, extras, menu } = navigation(await editionOf(files));
    expect([titles(bar), titles(extras)]).toEqual([['About the table', 'Quests', 'Issues'], ['Odo']]);
    expect(menu.map(({ destinations }) => titles(destinations))).toEqual([
      ['Front page', 'Odo', 'Lore'],
      ['People'],
    ]);
  });

  test('has no trace of a withheld page or kind, which the GM sees marked', async () => {
    const edition = await editionOf(files);
    expect(JSON.stringify([edition.config, edition.menu, titles(edition.kinds)])).not.toMatch(
      /zq|plans|cult/i,
    );
    expect(linksOf(edition.kinds[0].pages[0].body.tree)).toEqual(['all → /lore/kinds/quest/']);
    expect(titles((await editionOf(files, 'gm')).menu).slice(0, 3)).toEqual([
      'Zq plans*',
      'About the table',
      'Zq cults*',
    ]);
  });

  test('suggests what a slip was meant for', async () => {
    expect(await problemsOf(campaign('menu:\n  - issues\n  - abuot'))).toEqual([
      'content/campaign.yaml:4:5  The menu has "abuot", which is no page, kind or section.\n  Did you mean "about"?',
    ]);
  });

  test('takes links to pages, and Search, which it always has', async () => {
    const { menu } = await editionOf(campaign('menu:\n  - [[about]]\n  - search\n  - "[[Odo]]"'));
    expect(titles(menu)).toEqual(['About the table', 'Odo']);
  });

  test.each(['https://example.org/', 'Chat: https://example.org/'])('says where %s can go', async (item) => {
    expect(await problemsOf(campaign(`menu:\n  - ${item}`))).toEqual([
      expect.stringContaining('Put the link in the announcement'),
    ]);
  });

  test('a folder named after a kind gets a warning, as its notes are not read', async () => {
    const rope = { 'Quests/rope.md': page({ title: 'Rope', kind: 'quest' }) };
    expect(await problemsOf(campaign(kinds, rope))).toEqual([
      expect.stringMatching(/"Quests" are never published[^]*into content\/lore/),
    ]);
  });

  test('a kind that the settings lack is a problem, with the way to add it', async () => {
    const [problem] = await problemsOf(
      campaign(kinds, { 'lore/gull.md': page({ title: 'Gull', kind: 'spaceship' }) }),
    );
    expect(problem).toMatch(
      /gull\.md:3:1 {2}"kind" can't be "spaceship".*\n.*quest, cult, person.*id: spaceship/,
    );
  });
});

test('a campaign of lore alone offers no empty section', async () => {
  const edition = await editionOf(campaign(''));
  const { bar, extras, menu } = navigation(edition);
  expect(titles([...bar, ...extras, ...menu.flatMap(({ destinations }) => destinations)])).toEqual([
    'Lore',
    'About the table',
    'Front page',
  ]);
  expect(addressesMarked('inSitemap', edition)).toEqual([
    '/',
    '/lore/',
    '/lore/odo/',
    '/lore/kinds/person/',
    '/about/',
  ]);
  expect(titles(frontLists(edition).under)).toEqual(['People', 'Pages']);
});

describe('the announcement', () => {
  test.each([
    ['"Next game: Friday. [Bring dice](https://example.org/)"', 'Next game: Friday. Bring dice'],
    ['Next game: Friday', 'Next game: Friday'],
    ['[[Odo]] is back', 'Odo is back'],
    ['**Friday** at 7 <Secret>zq: [[Zq plans]]</Secret> %% zq %%', 'Friday at 7'],
    ['|\n  # Friday\n\n  - Dice\n\n  GM only: zq', 'Friday Dice'],
    ['Friday at\n  seven', 'Friday at seven'],
  ])('may be %j', async (typed, text) => {
    const edition = await editionOf(campaign(`announcement: ${typed}\nnotice: x`));
    expect(plainText(edition.announcement.tree)).toBe(text);
    expect(JSON.stringify(edition.config)).not.toMatch(/zq/i);
  });

  test('is left out when all of it is secret', async () => {
    expect((await editionOf(campaign('announcement: <Secret>zq</Secret>'))).announcement).toBeUndefined();
  });

  test('has its links checked', async () => {
    expect(await problemsOf(campaign('announcement: See [[Odoo]].'))).toEqual([
      expect.stringMatching(/^content\/campaign\.yaml:2:1 {2}There is no page called "Odoo"/),
    ]);
  });
});
