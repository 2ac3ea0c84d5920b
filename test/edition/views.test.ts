import { toString } from 'mdast-util-to-string';
import { describe, expect, test } from 'vitest';
import { chronicleOf, gapInWords } from '../../src/edition/views/chronicle.ts';
import { departmentsOf } from '../../src/edition/views/departments.ts';
import { glossaryOf } from '../../src/edition/views/glossary.ts';
import { paginate } from '../../src/edition/views/installments.ts';
import { categoriesOf, ruleNews, hashOf } from '../../src/edition/views/rulebook.ts';
import { english } from '../../src/language/translator.ts';
import { page } from '../support/campaign.ts';
import { editionOf } from './read.ts';

const issues = (count, body) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`issues/${index + 1}.mdx`, page({ title: 'News' }, body)]),
  );

describe('the rulebook', () => {
  const files = {
    ...issues(5, 'News.'),
    'rules/ford.mdx': page({ title: 'Fords', category: 'Travel', issue: '1' }, 'Roll 5.'),
    'rules/camp.mdx': page({ title: 'Camps', category: 'travel', issue: '2' }, 'Sleep.'),
    'rules/axe.mdx': page({ title: 'Axes', category: 'Combat', issue: '3' }, 'Chop.'),
    'rules/luck.mdx': page({ title: 'Luck' }, 'Pray.'),
    'rules/toll.mdx': page({ title: 'Tolls', category: 'Money', issue: '1' }, 'Pay.'),
    'rules/toll-4.mdx': page({ title: 'Tolls', revises: 'toll', issue: '4', repealed: true }),
  };
  const stamp = async (more) =>
    hashOf((await editionOf({ ...files, ...more })).rules.find(({ id }) => id === 'ford'));

  test('groups the rules in force, whatever the case of a category', async () => {
    const categories = categoriesOf(await editionOf(files));
    expect(categories.map(({ title, rules }) => [title.toLowerCase(), ...rules.map(({ id }) => id)])).toEqual(
      [
        ['combat', 'axe'],
        ['travel', 'camp', 'ford'],
        ['other rules', 'luck'],
      ],
    );
  });

  test('tells of the last three issues that set a rule', async () => {
    const news = ruleNews(await editionOf(files));
    expect(news.map(({ issue, added, changed }) => [issue.id, added.length, changed.length])).toEqual([
      ['4', 0, 1],
      ['3', 1, 0],
      ['2', 1, 0],
    ]);
  });

  test("changes a rule's stamp with its words, but not with anything withheld", async () => {
    const ford = (body) => ({
      'rules/ford.mdx': page({ title: 'Fords', category: 'Travel', issue: '1' }, body),
    });
    const draft = {
      'rules/ford-5.mdx': page({ title: 'Fords', revises: 'ford', issue: '5', draft: true }, 'Roll 9.'),
    };
    const first = await stamp({});
    expect(await stamp(ford('Roll 6.'))).not.toBe(first);
    expect(await stamp({ ...draft, ...ford('Roll 5.\n\n<Secret>Or drown.</Secret>') })).toBe(first);
  });
});

describe('departments', () => {
  test('gather their sections newest first, and empty ones are left out', async () => {
    const edition = await editionOf({
      'issues/1.mdx': page(
        { title: 'One' },
        '## Rumors\n\nWolves.\n\n## Letters\n\n<Secret>Burn this.</Secret>',
      ),
      'issues/2.mdx': page({ title: 'Two' }, '## Rumours\n\nBears.\n\n## Tidbits'),
    });
    const [rumors, ...others] = departmentsOf(edition);
    expect(others).toEqual([]);
    expect(rumors.installments.map((each) => toString(each.sections.map(({ body }) => body.tree)))).toEqual([
      'Bears.',
      'Wolves.',
    ]);
  });

  test('give notice of a printed rule, without its text', async () => {
    const edition = await editionOf({
      ...issues(2, '## Rules\n\n<Rule id="ford" />'),
      'rules/ford.mdx': page({ title: 'Fords', issue: '1' }, 'Roll 5.'),
      'rules/ford-2.mdx': page({ title: 'Fords', revises: 'ford', issue: '2', change: 'Harder.' }, 'Roll 9.'),
    });
    expect(
      departmentsOf(edition)[0].installments.map((each) =>
        toString(each.sections.map(({ body }) => body.tree)),
      ),
    ).toEqual(['FordsRevised. Harder.', 'FordsNew rule.  Since revised: see the rule today.']);
  });

  test.each([
    ['many', 45, 'Wolves.', [20, 20, 5]],
    ['long', 3, 'Wolves. '.repeat(3000), [2, 1]],
  ])('are paged when %s', async (_, count, text, sizes) => {
    const [{ installments, address }] = departmentsOf(await editionOf(issues(count, `## Rumors\n\n${text}`)));
    const leaves = paginate(installments, address);
    expect(leaves.map(({ items }) => items.length)).toEqual(sizes);
    expect(leaves[0].addresses.slice(0, 2)).toEqual(['/departments/rumors/', '/departments/rumors/2/']);
  });
});

describe('the chronicle', () => {
  const gapsOf = async (dates, more = {}) => {
    const files = dates.map((gameDate, index) => [
      `issues/${index + 1}.mdx`,
      page({ title: 'News', gameDate }, '## Recap\n\nWe ran.'),
    ]);
    return chronicleOf(await editionOf({ ...Object.fromEntries(files), ...more })).map(
      ({ gap }) => gap && gapInWords(gap, english),
    );
  };

  test("without years keeps the issues' order, and says what it assumes", async () => {
    expect(
      await gapsOf(['November 3rd', 'November 4th', 'January 9th', 'March 1st', 'Day 12', 'March 8th']),
    ).toEqual([
      undefined,
      '1 day later, if in the same year',
      undefined,
      undefined,
      undefined,
      '7 days after March 1st, if in the same year',
    ]);
  });

  test('with years counts exactly, backwards too', async () => {
    const calendar = { 'campaign.yaml': 'title: T\ncalendar:\n  months: { Thaw: 400, Reap: 200 }' };
    expect(await gapsOf(['1 Thaw 7', '1 Thaw 7', '2 Reap 8', '1 Reap 8'], calendar)).toEqual([
      undefined,
      'The same day',
      '1,001 days later',
      '1 day earlier',
    ]);
  });

  test('counts nothing from one series to another', async () => {
    const more = {
      'campaign.yaml': 'title: T\nseries: [Main, Side]',
      'issues/side-1.mdx': page({ title: 'Elsewhere', series: 'Side', gameDate: 'May 9' }),
    };
    expect(await gapsOf(['May 1'], more)).toEqual([undefined, undefined]);
  });
});

test('the glossary is in order, with every meaning and no anchor twice', async () => {
  const edition = await editionOf({
    'campaign.yaml': 'title: T\nglossary:\n  PC: [Perception, Player]\n  pc: Piece\n  Cr: Crown',
  });
  expect(glossaryOf(edition)).toEqual([
    { id: 'cr', term: 'Cr', meanings: ['Crown'] },
    { id: 'pc', term: 'pc', meanings: ['Piece'] },
    { term: 'PC', meanings: ['Perception', 'Player'] },
  ]);
});

test('a summary taken from the text keeps a list’s items apart', async () => {
  const body = 'We lost two things.\n\n- a goat\n- Ann’s hat';
  const { pages } = await editionOf({ 'lore/losses.mdx': page({ title: 'Losses' }, body) });
  expect(pages[0].description).toBe('We lost two things. a goat · Ann’s hat');
});
