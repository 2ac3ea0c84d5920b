import { expect, test } from 'vitest';
import { diceHistogram } from '../../src/formula/dice-histogram.ts';
import { readDice } from '../../src/formula/dice-notation.ts';
import { evaluate, throwRolls } from '../../src/formula/evaluate.ts';
import type { Histogram, Result } from '../../src/formula/evaluation.ts';
import { resultAsJson, type OpenValue } from '../../src/formula/result-json.ts';
import { seeded } from '../support/random.ts';
import { compile, result } from './support.ts';

/** Every throw of dice with these sides. */
function throws(sides: number[]): number[][] {
  return sides.reduce<number[][]>(
    (all, n) => all.flatMap((some) => Array.from({ length: n }, (_, face) => [...some, face + 1])),
    [[]],
  );
}

function expectOdds(found: Result, outcomes: number[], formula: string) {
  const { state, value } = found;
  const counts = new Map<number, number>();
  for (const outcome of outcomes.toSorted((a, b) => a - b))
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  const odds = state === 'open' ? (resultAsJson(found) as OpenValue).odds : [{ value, percent: 100 }];
  expect(odds, formula).toEqual(
    [...counts].map(([value, n]) => ({ value, percent: expect.closeTo((100 * n) / outcomes.length, 9) })),
  );
}

const total = (faces: number[]) => faces.reduce((a, b) => a + b, 0);

test('every small handful, kept high or low, has the odds that listing its throws gives', () => {
  for (const sides of [1, 2, 5, 6]) {
    for (let count = 1; count <= 5; count++) {
      const all = throws(Array(count).fill(sides)).map((faces) => faces.sort((a, b) => a - b));
      for (let keep = 0; keep <= count + 1; keep++) {
        const [high, low] = [`${count}d${sides}kh${keep}`, `lowest(dice(${count}, ${sides}), ${keep})`];
        expectOdds(
          result(high),
          all.map((faces) => total(faces.toReversed().slice(0, keep))),
          high,
        );
        expectOdds(
          result(low),
          all.map((faces) => total(faces.slice(0, keep))),
          low,
        );
      }
    }
  }
});

test('random formulas over named and fresh dice have the odds that listing their throws gives', () => {
  const { below, pick } = seeded(3);
  type Made = [text: string, value: (faces: number[]) => number];
  for (let round = 0; round < 200; round++) {
    const sides = [4, 3];
    const fresh = (): Made => {
      if (sides.length >= 6) return ['1', () => 1];
      const at = sides.push(2 + below(2)) - 1;
      return [`d${sides[at]}`, (faces) => faces[at]];
    };
    const names: Made[] = [
      ['a', (faces) => faces[0]],
      ['b', (faces) => faces[1]],
    ];
    const make = (depth: number): Made => {
      if (depth === 0) return below(4) ? pick(names) : fresh();
      const [[x, f], [y, g]] = [make(below(depth)), make(below(depth))];
      const [z, h] = pick(names);
      return pick<Made>([
        [`(${x} + ${y})`, (faces) => f(faces) + g(faces)],
        [`(${x} - ${y})`, (faces) => f(faces) - g(faces)],
        [`(${x} * ${y})`, (faces) => f(faces) * g(faces)],
        [`max(${x}, ${y}, ${z})`, (faces) => Math.max(f(faces), g(faces), h(faces))],
        [`if(${z} > 2, ${x}, ${y})`, (faces) => (h(faces) > 2 ? f(faces) : g(faces))],
        [`if(${x} < ${y} or ${z} = 1, 1, 0)`, (faces) => Number(f(faces) < g(faces) || h(faces) === 1)],
        [`(${x} + sum(n, 1, 2, n * ${z}))`, (faces) => f(faces) + 3 * h(faces)],
      ]);
    };
    const values: Record<string, string> = {};
    for (const name of ['p', 'q', 'r', 's', 't']) {
      const [text, value] = make(name < 's' ? 3 : 1);
      values[name] = text;
      names.push([name, value]);
    }
    const calculator = compile({ rolls: { a: 'd4', b: 'd3' }, values });
    const [, expected] = names.at(-1)!;
    const all = throws(sides);
    expectOdds(evaluate(calculator).answer, all.map(expected), JSON.stringify(values));
    expectOdds(
      evaluate(calculator, { b: '2' }).answer,
      all.filter((faces) => faces[1] === 2).map(expected),
      JSON.stringify(values),
    );
  }
});

test.each([
  ['count(4, d6 >= 5)', [6, 6, 6, 6], (faces: number[]) => faces.filter((face) => face >= 5).length],
  ['sum(n, 1, 3, d4)', [4, 4, 4], total],
  ['dice(d2, 4)', [2, 4, 4], ([n, ...rest]: number[]) => total(rest.slice(0, n))],
])('%s has the odds that listing its throws gives', (formula, sides, value) => {
  expectOdds(result(formula), throws(sides).map(value), formula);
});

test('a mean is of a fresh throw, even beside the roll itself', () => {
  const { answer } = evaluate(compile({ rolls: { r: 'd4' }, values: { v: 'r + r - mean(r)' } }));
  expectOdds(answer, [-0.5, 1.5, 3.5, 5.5], 'r + r - mean(r)');
});

test('a value that fails only where it is not needed spoils nothing', () => {
  const block = {
    rolls: { r: 'd3' },
    working: { w: '6 / (r - 1)' },
    values: { v: 'mean(if(r = 1, 0, w + w))' },
  };
  expect(evaluate(compile(block)).answer.value).toBe(6);
});

test('large throws are answered exactly', () => {
  expect(result('mean(100d100)').value).toBe(5050);
  expect(result('mean(d100 + d20 + d12 + d10 + d8 + d6 + d4 + 10d6)').value).toBe(118.5);
  expect(result('chance(100d6 = 600) / 100 * 6 ^ 100').value).toBe(1);
});

test('a chance is drawn as its roll, with the part that succeeds and the roll that was thrown', () => {
  const calculator = compile({ rolls: { roll: '2d4' }, values: { v: 'chance(roll + 1 >= 7)' } });
  const { bars, bands } = evaluate(calculator, { roll: '3' }).explain().chart as Histogram;
  expect(bars.map(({ label, percent, band, thrown }) => [label, percent, band, thrown])).toEqual([
    ['3', 6.25, 0, false],
    ['4', 12.5, 0, true],
    ['5', 18.75, 0, false],
    ['6', 25, 0, false],
    ['7', 18.75, 1, false],
    ['8', 12.5, 1, false],
    ['9', 6.25, 1, false],
  ]);
  expect(bands).toMatchObject([
    { success: false, text: '62.5%' },
    { success: true, text: '37.5%' },
  ]);
});

test('an opposed throw of unnamed dice is drawn as its margin', () => {
  const { label, bars } = evaluate(compile({ values: { v: 'chance(d2 > d2)' } })).explain()
    .chart as Histogram;
  expect(label).toBe('Margin');
  expect(bars.map(({ label, band }) => [label, band])).toEqual([
    ['−1', 0],
    ['0', 0],
    ['1', 1],
  ]);
});

test('a curve follows one input and holds the others', () => {
  const inputs = { n: { min: 0, max: 3, default: 2 }, k: 1 };
  expect(
    evaluate(compile({ inputs, values: { v: 'k * n ^ 2' }, curve: 'n' }), { k: '10' }).explain().chart,
  ).toMatchObject({
    points: [
      { x: 0, y: 0 },
      { x: 1, y: 10, current: false },
      { x: 2, y: 40, current: true },
      { x: 3, y: 90 },
    ],
  });
});

test('throwing gives each total as often as the dice would', () => {
  const calculator = compile({ rolls: { r: '2d2', unused: { dice: 'd6', when: 'no' } }, values: { v: 'r' } });
  const thrown = [0, 0.25, 0.5, 0.99].map((draw) => throwRolls(calculator, {}, () => draw));
  expect(thrown).toEqual([{ r: '2' }, { r: '3' }, { r: '3' }, { r: '4' }]);
});

test('dice on their own get a range, a mean and a histogram that stays short', () => {
  expect(diceHistogram(readDice('2d6 - d4 + 1')!)).toMatchObject({ range: '−1 to 12', mean: '5.5' });
  const { histogram } = diceHistogram(readDice('100d100')!) as { histogram: Histogram };
  expect(histogram.bars.length).toBeLessThanOrEqual(120);
  expect(total(histogram.bars.map(({ percent }) => percent))).toBeCloseTo(100, 9);
  expect(diceHistogram(readDice('100d1000')!)).toHaveProperty('problem');
});
