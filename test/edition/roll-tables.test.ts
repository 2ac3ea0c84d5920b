import { describe, expect, test } from 'vitest';
import { rollChain } from '../../src/site/roll-table/chain.ts';
import { page } from '../support/campaign.ts';
import { editionOf, nodesOf, problemsOf, treeOf, withText } from './read.ts';

const table = (header: string, ...rows: string[]) =>
  [
    `| ${header} | Result |`,
    '|-|-|',
    ...rows.map((row) => `| ${row.includes('|') ? row : `${row} | x`} |`),
  ].join('\n');
const rollsIn = async (body: string, others = {}, audience?) =>
  nodesOf(await treeOf(body, others, audience), 'table').map(({ roll }) => roll);
const shown = ({ ranges }) =>
  ranges.map((ends) => ends.map((end) => (Math.abs(end) > 1e9 ? '' : end)).join('…')).join();

test.each([
  ['d20', 'd20'],
  ['**2D6**', '2D6'],
  ['`d%`', 'd%'],
  ['dice: 1d100', '1d100'],
  ['`dice: 1d8`', '1d8'],
  ['Roll (d66)', 'd66'],
  ['d8 result', 'd8'],
  ['1W6', '1d6'],
  ['d12 + d8', 'd12 + d8'],
  ['2D', '2D6'],
  ['d00', 'd100'],
  ['Roll a d6', 'd6'],
  ['2d6 total', '2d6'],
  ['dice: 1d20\\|nodice', '1d20'],
  ['Encounter (d2)', 'd2'],
  ['d2 Rumours', 'd2'],
  ['Damage (d6)', undefined],
  ['Damage d6', undefined],
  ['2d6 + STR', '2d6'],
  ['2D+1', '2D6+1'],
  ['d2 - Rumours', 'd2'],
  ['d6 - Rumours', undefined],
  ['d20 − Luck + Rank', undefined],
  ['d6xd6', undefined],
  ['Weapon', undefined],
])('the header %s rolls %s', async (header, dice) => {
  expect((await rollsIn(table(header, '1', '2')))[0]?.dice).toBe(dice);
});

test.each([
  ['d100', '01–05', '1…5'],
  ['d100', '96-00', '96…100'],
  ['d%', '00', '100…100'],
  ['d100', '00–09', '0…9,100…100'],
  ['d10', '9 - 0', '9…10'],
  ['d20', '13,14', '13…13,14…14'],
  ['d20', '1, 3-4 or 6', '1…1,3…4,6…6'],
  ['d20', '1/2', '1…1,2…2'],
  ['d20', '**19+**', '19…'],
  ['d20', '3 or less', '…3'],
  ['2d6', '6-', '…6'],
  ['2d6', '<4', '…3'],
  ['d6', '0', '0…0'],
  ['d6', '1.', '1…1'],
  ['4dF', '−4 to −2', '-4…-2'],
  ['d20', '3 oder weniger', '…3'],
  ['d20', '19 o più', '19…'],
  ['d20', '4 à 6', '4…6'],
])('under %s, %s is %s', async (header, cell, ranges) => {
  expect(shown((await rollsIn(table(header, cell)))[0].results[0])).toBe(ranges);
});

test('rows need no numbers if there is one for each total, and other lists do not roll', async () => {
  const [listed, other] = await rollsIn(
    `${table('d3', 'Rat', 'Bat', 'Cat')}\n\n${table('d6', 'Knife', 'Club')}`,
  );
  expect([listed.results.map(shown), other]).toEqual([['1…1', '2…2', '3…3'], undefined]);
});

test('a table goes on beside itself, unless what is beside it starts again', async () => {
  const beside = (...rows: string[]) => ['| d4 | A | d4 | B |', '|-|-|-|-|', ...rows].join('\n');
  const [long, two] = await rollsIn(
    `${beside('|1|a|3|c|', '|2|b|4|d|')}\n\n${beside('|1-2|a|1|c|', '|3-4|b|2-4|d|')}`,
  );
  expect(long.results.map(({ row, columns }) => [row, ...columns].join(''))).toEqual([
    '012',
    '112',
    '034',
    '134',
  ]);
  expect(two.results.map(({ columns }) => columns.join(''))).toEqual(['12', '12']);
});

test('d666 is three dice if its rows are numbered so', async () => {
  const [digits, plain] = await rollsIn(`${table('D666', '111-366', '411-666')}\n\n${table('d88', '1-88')}`);
  const totals = [digits, plain].map(
    async (roll) =>
      (
        await rollChain(
          { roll },
          async () => undefined,
          () => 0,
        )
      )[0].total,
  );
  expect(await Promise.all(totals)).toEqual([111, 1]);
});

describe('a modifier', () => {
  test.each([
    ['2d6+DM', '2d6', 'DM', 1],
    ['Roll 2D + Pilot + DM', '2D6', 'Pilot + DM', 1],
    ['Roll (d20 − Luck)', 'd20', 'Luck', -1],
    ['2d6+1+Dex mod', '2d6+1', 'Dex mod', 1],
    ['2W6 +/- Modifikator', '2d6', 'Modifikator', 1],
  ])('is read from %s', async (header, dice, name, sign) => {
    expect((await rollsIn(table(header, '1', '2')))[0]).toMatchObject({ dice, modifier: { name, sign } });
  });

  test.each([
    [['2-7', '8-12'], '…7 8…'],
    [['0', '1-14'], '…0 1…'],
    [['7', '8-15'], '7…7 8…'],
    [['2-11', '<Secret>12</Secret>'], '2…11'],
  ])('carries a roll past the ends of %j only to a row that ends the table', async (rows, ranges) => {
    const body = table('2d6+DM', ...rows);
    expect((await rollsIn(body))[0].results.map(shown).join(' ')).toBe(ranges);
    expect(await problemsOf(withText(body))).toEqual([]);
  });

  test.each([
    [['1-5', '6-9', '0'], '…5 6…9 10…'],
    [['0', '1-9', '10'], '…0 1…9 10…'],
  ])("leaves a d10's 0 as ten only at the foot of %j", async (rows, ranges) => {
    expect((await rollsIn(table('d10 + Luck', ...rows)))[0].results.map(shown).join(' ')).toBe(ranges);
  });

  test('is added to the dice, and is never taken for 0 when it is no number', async () => {
    const [roll] = await rollsIn(table('2d6+DM', '2-', '3-5', '6+'));
    const [[added], [unread]] = await Promise.all(
      [2, NaN].map((added) =>
        rollChain(
          { roll, added },
          async () => undefined,
          () => 0,
        ),
      ),
    );
    expect(added).toMatchObject({ thrown: 2, total: 4, results: [{ row: 1 }] });
    expect(unread).toMatchObject({ failure: 'modifier' });
  });
});

describe('check', () => {
  test('names a roll on a table that is not there', async () => {
    expect(await problemsOf(withText('`dice: [[Loot^gems]]`'))).toEqual([
      expect.stringMatching(/1\.mdx:5:1 .*Warning: There is no table at "Loot\^gems"/),
    ]);
  });

  test('names gaps and overlaps, and the campaign still builds', async () => {
    const files = withText(table('d20', '2-8', '8,9', '13-19'));
    expect(await problemsOf(files)).toEqual([
      expect.stringMatching(/1\.mdx:5:1 .*This d20 table has no row for 1, 10–12, 20\./),
      expect.stringMatching(/1\.mdx:8:1 .*line 7 both have 8,/),
    ]);
    expect((await editionOf(files)).issues).toHaveLength(1);
  });

  test.each([
    table('d666', '111-366', '411-666'),
    table('d66', '11-16', '21-36', '41-66'),
    table('2d6', '6 or less', '7–9', '10+', ' | '),
    table('d2', '1', '2', '**d4** | Ideal', '1-4'),
    table('d4', '1-3', '<Secret>4</Secret>'),
    table('d4', '1-4', '<Secret>4</Secret>'),
    table('d4', '1-2').concat('\n<Secret>\n| 3-4 | y |\n</Secret>'),
  ])('finds nothing in %j', async (body) => {
    expect(await problemsOf(withText(body))).toEqual([]);
  });

  test('sees a gap through secret rows', async () => {
    expect(await problemsOf(withText(table('d4', '1-2', '<Secret>4</Secret>')))).toEqual([
      expect.stringMatching(/no row for 3\./),
    ]);
  });
});

describe('a row sends the roll on', () => {
  const others = {
    'lore/loot.mdx': page(
      { title: 'Loot' },
      `Found things.\n\n${table('d2', '1-2')}\n\n## Gems\n\nRoll once.\n\n${table('d4', '1-4')}\n^gems\n\n## Prices\n\n<Secret>\n## Cursed\n\n${table('d6', '1-6')}\n</Secret>`,
    ),
    'lore/imp.mdx': page({ title: 'Imp' }, `Small.\n\n## Tricks\n\n${table('d2', '1-2')}`),
  };
  const nextOf = async (cell: string, audience?) =>
    (await rollsIn(`## Here\n\n${table('d1', `1 | ${cell}`)}`, others, audience))[0].results[0].next?.map(
      ({ source }) => source,
    );

  test.each([
    ['[[Loot]]', ['/lore/loot/#table']],
    ['[[Loot#Gems]] and [[Loot#^gems]]', ['/lore/loot/#table-2', '/lore/loot/#table-2']],
    ['[gems](../lore/loot.mdx#gems)', ['/lore/loot/#table-2']],
    ['`dice: [[Loot^gems]]`', ['/lore/loot/#table-2']],
    ['[[#Here]]', ['/issues/1/#table']],
    ['[[Imp]], Loot and [[Loot#Prices]]', undefined],
    ['[[Loot#Cursed]]', undefined],
  ])('%s', async (cell, sources) => {
    expect(await nextOf(cell)).toEqual(sources);
  });

  test('to a secret table for the GM alone', async () => {
    expect(await nextOf('[[Loot#Cursed]]', 'gm')).toEqual(['/lore/loot/#table-3']);
  });

  test('from an embed as from its own page', async () => {
    expect((await rollsIn('![[Loot#Gems]]', others))[0].source).toBe('/lore/loot/#table-2');
  });

  test('until a circle has to end, or a table is missing', async () => {
    const looping = (...sources: string[]) => ({
      roll: {
        source: 'a',
        dice: 'd2',
        results: [
          {
            row: 0,
            columns: [1, 2],
            ranges: [[1, 2]],
            next: sources.map((source) => ({ source, title: source })),
          },
        ],
      },
    });
    const run = async (first) =>
      (
        await rollChain(
          first,
          async (source) => (source === 'a' ? first : undefined),
          () => 0,
        )
      ).map((each) => each.failure ?? each.total);
    expect(await run(looping('a'))).toEqual([1, 1, 1, 1, 'circle']);
    expect(await run(looping('b'))).toEqual([1, 'missing']);
    expect(await run(looping(...Array(9).fill('a')))).toHaveLength(31);
  });
});
