import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/formula/evaluate.ts';
import { check, compile, complaint, result, table } from './support.ts';

const one = (cell: string) => table('t', 'Name | Figure', `A | ${cell}`);

test.each([
  ['−10', -10],
  ['– 5%', -5],
  ['+20%', 20],
  ['3.60 with padding', 3.6],
  ['1,250', 1250],
  ['12 500', 12500],
  ['2,5', 2.5],
  ['×2½', 2.5],
  ['5x', 5],
  ['5¹', 5],
  ['3/4', 0.75],
  ['200’', 200],
  ['$4.50', 4.5],
  ['3 Cr 60 P', 3.6],
  ['2 Pennies per 25 lb', 0.02],
  ['1F', 0.0025],
  ['5 ft', 5],
  ['−3 per 4 hexes', -3],
  ['1d8+1 slashing', 5.5],
  ['D10−4', 1.5],
])('the cell %j counts as %d', (cell, value) => {
  expect(result('mean(row(t, "a").figure)', one(cell)).value).toBe(value);
});

test.each([
  '',
  '—',
  'Death',
  '4–6',
  '2 to 8 F',
  '9 or more',
  '10+',
  '5k',
  '1O0',
  '5 (10 if wet)',
  '1d6 × Rank',
  '1.2.3',
])('the cell %j is not taken for a number', (cell) => {
  const { problems } = check({ values: { v: 'row(t, "a").figure + 1' } }, one(cell));
  expect(problems).toMatchObject([{ file: 'table.mdx', message: expect.stringContaining('needs a number') }]);
  expect(result('number(row(t, "a").figure, 7)', one(cell)).value).toBe(7);
});

test.each([
  ['−3 per 4 hexes', 4],
  ['−3/hex', 1],
  ['2 P every 25 lb', 25],
])('the step of %j is %d', (cell, step) => {
  expect(result('per(row(t, "a").figure)', one(cell)).value).toBe(step);
});

test.each([
  ['4–6', [4, 6], [3, 7]],
  ['4-6', [4, 5], [-6, 7]],
  ['−5 to −1', [-5, -1], [-6, 0]],
  ['-5–-1', [-5, -1], [-6, 0]],
  ['Days 7 - 9', [7, 9], [6, 10]],
  ['5,000 ft to 8,000 ft', [5000, 8000], [5, 8001]],
  ['Over 5 to under 10', [5.5, 9.5], [5, 10]],
  ['01–05', [1, 5], [0, 6]],
  ['96–00', [96, 100], [0, 95]],
  ['00', [100], [0]],
  ['7', [7], [6, 8]],
  ['4/5', [4, 5], [0.8, 6]],
  ['1 or 2', [1, 2], [3]],
  ['2, 3', [2, 3], [4]],
  ['1/2', [0.5], [1, 2]],
  ['≤ 3', [3, -9], [4]],
  ['3 or less', [3], [4]],
  ['6−', [6, 0], [7]],
  ['Up to 6', [6], [7]],
  ['Below 0', [-0.5], [0]],
  ['10+', [10, 99], [9]],
  ['9 or more', [9], [8]],
  ['>40°', [41], [40]],
  ['No more than 2', [2], [3]],
])('the band %j holds %j and not %j', (band, inside, outside) => {
  const holds = (n: number) => result(`band(t, ${n}).is`, table('t', 'Band | Is', `${band} | Yes`));
  for (const n of inside) expect(holds(n).value).toBe(true);
  for (const n of outside) expect(holds(n).text).toContain('The table has no row for');
});

test('a column of target numbers counts as its numbers', () => {
  const saves = table('t', 'Armour | Save', 'None | —', 'Mail | 5+', 'Plate | 3+');
  expect(result('chance(d6 >= row(t, "mail").save)', saves).text).toBe('33.33%');
  const ranks = table('t', 'Title | Rank', 'Novice | 1', 'Adept | 5+', 'Master | 9+');
  expect(complaint('row(t, "adept").rank + 1', ranks)).toContain('"5+" isn\'t one');
});

describe('rows', () => {
  const light = table(
    'night-light',
    'Light | Open | Under trees | From',
    'Day | 0 | −5 | 100+',
    'Dusk | −10 | −15 | 10–99',
    'Dark | −40 | −50 | 0–9',
  );

  test.each([
    ['row(night_light, "dusk").open', -10],
    ['row("night-light", dark)["Under trees"]', -50],
    ['band(night_light.from, 50).under_trees', -15],
    ['above(row(night_light, "dark")).open', -10],
    ['above(row(night_light, "dark"), 9).open', 0],
    ['below(row(night_light, "day"), 9)', 'Dark'],
    ['position(row(night_light, "dusk"))', 2],
    ['text("At ", row(night_light, "dusk"))', 'At Dusk'],
  ])('%s is %j', (formula, value) => {
    expect(result(formula, light).value).toBe(value);
  });

  test('options choose a row and a column', () => {
    const inputs = { time: { options: ['Dusk', 'Dark'] }, place: { options: ['Open', 'Under trees'] } };
    const calculator = compile({ inputs, values: { v: 'row(night_light, time)[place]' } }, light);
    expect(evaluate(calculator, { time: 'dark', place: 'trees' })).toMatchObject({
      answer: { value: -50 },
      rows: { 'night-light': [2] },
    });
  });

  test('that differ only by their sign stay apart', () => {
    const calculator = compile(
      { inputs: { m: { row: 't' } }, values: { v: 'm.n' } },
      table('t', 'Mod | N', '−1 | 5', '+1 | 7'),
    );
    expect(['-1', 'minus-1', '+1', '1'].map((m) => evaluate(calculator, { m }).answer.value)).toEqual([
      5, 5, 7, 7,
    ]);
  });

  test.each([
    ['row(night_light, "dusk").opne', 'Did you mean "open"?'],
    ['row(night_light, "d").open', 'could mean "Day" or "Dusk" or "Dark"'],
    ['row(night_light, "dusk") + 1', 'Name the column too'],
    ['night_light.open', 'is a whole table'],
    ['row(nothing, "dusk").open', 'No table "nothing"'],
    ['band(night_light, 1)', `"Day" isn't one`],
  ])('%s is explained', (formula, words) => {
    expect(complaint(formula, light)).toContain(words);
  });
});

test.each([
  [['1–5 | 1', '5–9 | 2'], '"1–5" and "5–9" overlap'],
  [['1 | 3 days', '2 | 2 weeks'], 'different units'],
  [['1 | 2,5', '2 | 1,250'], 'thousands or decimals'],
])('a table of %j is refused', (rows, words) => {
  expect(complaint('band(t, 1).figure + 0', table('t', 'Roll | Figure', ...rows))).toContain(words);
});

test("a table's money can't be shown under a lesser coin's name", () => {
  const block = (unit: string) => ({ values: { v: { formula: 'row(t, "a").figure', unit } } });
  expect(complaint(block('P'), one('15 P'))).toContain('unit: coins');
  expect(evaluate(compile(block('coins'), one('15 P'))).answer.text).toBe('15 P');
  expect(evaluate(compile(block('P'), one('15'))).answer.text).toBe('15 P');
});

describe('secrets', () => {
  const hidden = table('t', 'Roll | Figure | Note', '1–3 | 111 | plain', 'SECRET', '7–9 | 333 | SECRET');
  const inputs = { r: { row: 't' } };

  test('a hidden row is simply not offered, and a column that is not read is not compiled in', () => {
    const calculator = compile({ inputs, values: { v: 'r.figure' } }, hidden);
    expect(calculator.inputs[0]).toMatchObject({ options: [{ id: '1-3' }, { id: '7-9' }] });
    expect(JSON.stringify(calculator)).not.toContain('plain');
  });

  test('a row looked up by name brings no other', () => {
    const calculator = compile({ values: { v: 'row(t, "1-3").figure', w: 'row(t, "1-3").note' } }, hidden);
    expect(JSON.stringify(calculator)).not.toMatch(/333|7–9/);
  });

  test.each([
    [{ inputs, values: { v: 'r.note' } }, 'which is secret'],
    [{ values: { v: 'band(t, 2).figure' } }, 'some are secret'],
    [{ inputs, values: { v: 'below(r).figure' } }, 'some are secret'],
    [{ inputs, values: { v: 'position(r)' } }, 'some are secret'],
    [{ values: { v: 'row(t, "4-6").figure' } }, 'secret row'],
    [{ inputs, values: { v: 'r = "4-6"' } }, 'secret row'],
    [{ inputs: { r: { row: 't', default: '4-6' } }, values: { v: '1' } }, 'secret row'],
  ])('needing one is an error (%$)', (block, words) => {
    expect(complaint(block, hidden)).toContain(words);
  });
});
