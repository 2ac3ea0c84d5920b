import { expect, test } from 'vitest';
import { checkFolder, loadEdition } from '../../src/edition/index.ts';
import { evaluate } from '../../src/formula/evaluate.ts';
import cases from '../cases/dice.json' with { type: 'json' };
import { makeCampaign, page } from '../support/campaign.ts';
import { compile, complaint, result, table } from './support.ts';

test.each(cases)('$formula is $expect, in either case', ({ formula, rolls = {}, expect: value }) => {
  for (const spell of [String, (text: string) => text.toUpperCase()]) {
    const block = { rolls: JSON.parse(spell(JSON.stringify(rolls))), values: { answer: spell(formula) } };
    expect(evaluate(compile(block)).answer.value).toBeCloseTo(value, 8);
  }
});

test.each([
  ['mean(4d6rr<=1kh3)', 13.4336],
  ['mean(5d6dh1dl1)', 10.5],
  ['mean((1 + 1)dF + 3)', 3],
  ['mean(d6!x10)', 42],
  ['mean(d10x10 + d%X2)', 156],
  ['mean(1d10 x10) + 3 x2', 61],
  ['mean(2d6x(1 + 1))', 14],
  ['mean(d6xd6)', 12.25],
  ['mean(2D6XD4 + 2 xd4)', 22.5],
  ['mean(2D + 1)', 8],
  ['mean(1Dx10 - 3Dkh3)', 24.5],
  ['mean(dice(1, 66))', 33.5],
  ['mean(d666)', 333.5],
  ['mean(2d66)', 77],
  ['mean(9d10!cs>=8)', 3],
  ['mean(8d10!on>=9cs≥8)', 3],
  ['mean(d100!x99)', 5050],
  ['chance(d6! = 6)', 0],
  ['chance(d2!!=3)', 75],
  ['chance(d4!>=5)', 25],
  ['chance(2d10>=20)', 1],
  ['chance(highest(2d6!) > 6)', 0],
  ['chance(2d4!!kh1 > 4)', 43.75],
  ['mean(showing(12d6, 5, 6))', 4],
  ['floor(mean(d2!))', 3],
  ['mean(d6!) = 4.2', true],
])('%s is exactly %s', (formula, value) => {
  expect(result(formula).value).toBe(value);
});

test.each([
  ['d6!', '1 or more'],
  ['10 - d6!', '9 or less'],
  ['min(d6!, 10)', '1 to 10'],
  ['d6! - d6!', 'Depends on the dice'],
  ['chance(d2! > 48)', 'under 0.01%'],
])('%s is shown as "%s"', (formula, text) => {
  expect(result(formula).text).toBe(text);
});

test('the long tail of exploding dice is one bar', () => {
  const { chart } = evaluate(compile({ values: { total: 'd6!' } })).explain();
  const bars = chart?.kind === 'histogram' ? chart.bars : [];
  expect(bars.map(({ label }) => label).slice(-3)).toEqual(['22', '23', '25 or more']);
  expect(bars.reduce((sum, { percent }) => sum + percent, 0)).toBeCloseTo(100, 9);
});

test.each([
  ['4d6r1', '4d6ro1', '4d6rr1'],
  ['4D6R<=2kh3', '4D6ro<=2kh3', '4D6rr<=2kh3'],
  ['2d6r<3', '2d6ro<=2', '2d6rr<=3'],
  ['2d6ri', '2d6ro1', '2d6rr1'],
  ['2d6ro<2', '2d6ro<=2', '2d6ro<=1'],
  ['d6!3', 'd6!on3', 'at most 3 times'],
  ['d6!i', 'write d6!.', 'only once'],
  ['3d6!>4', '3d6!on>=4', 'chance(3d6! > 4)'],
  ['mean(5d10>=8)', '5d10cs>=8', 'chance(5d10 >= 8)'],
  ['d6x', 'write d6!.', 'd6 *'],
  ['2d6x>=5', '2d6!on>=5', '2d6 *'],
  ['4d6xd1', 'write 4d6!d1.', 'write 4d6 * d1.'],
  ['4d6d1', '4d6dl1', '(4d6)d1'],
  ['4d6kh3rr1', '4d6rr1kh3', 'drop dice first'],
])('%s gets both readings', (formula, ...readings) => {
  for (const words of ['means different things', ...readings]) expect(complaint(formula)).toContain(words);
});

test.each([
  ['/r 1d20+5', 'just the dice'],
  ['[[1d20+5]]', 'just the dice'],
  ['{1d8!,1d6!}kh', 'max(d8!, d6!)'],
  ['1d20+@abilities.str.mod', 'an input'],
  ['1d20+@{selected|str}', 'an input'],
  ['1d8[slashing] + 2d6', '"[slashing]" belongs'],
  ['1d20+5[fire]', '"[fire]" belongs'],
  ['5d10>8f1', 'failures'],
  ['5d10cs>=8df=1', 'failures'],
  ['2d6min2', 'max(2, d6)'],
  ['5d10x10cs>=8', '5d10!cs>=8'],
  ['d1!', 'for ever'],
  ['d6rr<=6', 'for ever'],
  ['d6rr<=5!', 'for ever'],
  ['101dF', 'at most 100 dice'],
  ['2d6ro <= 2', 'which faces'],
  ['5d10cs>=x', 'showing(pool'],
  ['4d6 kh3', 'Write 4d6kh3'],
  ['d6 !', 'Write d6!'],
  ['d6ro1rr2', 'one reroll'],
  ['showing(3, 6)', 'name of a roll'],
  ['showing(3d6, 6, 5)', 'lower face first'],
])('%s is refused with "%s"', (formula, words) => {
  expect(complaint(formula)).toContain(words);
});

test('a name, counter, option, table or column beats dice that are spelt the same', () => {
  const block = {
    inputs: { dF: 7, d6x10: 2, d20ro: 1, x2: 5, pick: { options: ['d6dl1', 'other'] } },
    values: {
      names: 'df + D6X10 + if(d20ro<=2, 10, 0) + 1 x x2',
      counter: 'sum(d4r1, 1, 3, d4r1)',
      option: 'pick = d6dl1',
      table: 'row(d8cs1, "a").d6x2',
      both: 'mean(4dF + d4x10) + dF',
    },
  };
  const { results } = evaluate(compile(block, table('d8cs1', 'Name | d6x2', 'a | 9')));
  expect(results.map(({ value }) => value)).toEqual([24, 6, true, 9, 32]);
});

test.each([
  ['2d6!', 8.4],
  ['4dF+1', 1],
  ['1d6 × 10 gp', 35],
  ['2d6ro<=2+1', 9.333333333],
])('a cell of %s is dice', (cell, mean) => {
  expect(result('mean(row(t, "a").dice)', table('t', 'Name | Dice', `a | ${cell}`)).value).toBeCloseTo(
    mean,
    8,
  );
});

test('dice in a page are marked, and one with two readings gets a warning on its line', async () => {
  const text = 'Roll a d6! Or 2d6ro<=2 and 5d10cs>=8.\nThen 4d6r1.\n\n| Blade |\n| --- |\n| d8! |\n';
  const root = makeCampaign({ 'lore/a.md': page({ title: 'A' }, text) });
  const { plainPages } = await loadEdition(root);
  const marked = JSON.stringify(plainPages[0].body.tree).matchAll(/"type":"dice","value":"(.*?)"/g);
  expect([...marked].map(([, dice]) => dice)).toEqual(['d6', '2d6ro<=2', '5d10cs>=8', 'd8!']);
  expect(await checkFolder(root)).toMatchObject([
    { line: 6, warning: true, fix: expect.stringMatching(/4d6ro1.*4d6rr1/) },
  ]);
});
