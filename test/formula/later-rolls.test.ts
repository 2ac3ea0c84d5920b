import { expect, test } from 'vitest';
import { evaluate, throwRolls } from '../../src/formula/evaluate.ts';
import { seeded } from '../support/random.ts';
import { compile, complaint } from './support.ts';

const push = compile({
  inputs: { size: 3, push: 'yes' },
  rolls: {
    again: { dice: '(size - showing(pool, 6) - showing(pool, 1))d6', when: 'push' },
    pool: '(size)d6',
  },
  values: {
    sixes: 'showing(pool, 6) + showing(again, 6)',
    ones: 'showing(pool, 1) + showing(again, 1)',
    clean: 'chance(sixes > 0 and ones = 0)',
  },
});
const shown = (typed: Record<string, string>) => {
  const { rolls, results } = evaluate(push, typed);
  const asked = rolls.filter(({ applies }) => applies).map(({ dice }) => dice);
  return [asked.join(), ...results.map(({ text }) => text)];
};

test('a push is asked for once the first throw has said how many dice it has', () => {
  // One die ends as a six in 10 throws of 36, and as neither six nor one in 16.
  expect(evaluate(push).results[2].value).toBeCloseTo(100 * ((26 / 36) ** 3 - (16 / 36) ** 3), 9);
  expect(shown({ again: '6' }).slice(0, 3)).toEqual(['3d6', '0 to 3', '0 to 3']);
  expect(shown({ pool: '6 2' })[0]).toBe('3d6');
  expect(shown({ pool: '6 2 3' })).toEqual(['2d6,3d6', '1 to 3', '0 to 2', '69.44%']);
  expect(shown({ pool: '6 2 3', again: '1 6' })).toEqual(['2d6,3d6', '2', '1', '0%']);
  expect(shown({ pool: '6 2 3', again: '1 6', push: 'no' })).toEqual(['3d6', '1', '0', '100%']);
  expect(shown({ pool: '6 1 6' }).slice(1)).toEqual(['2', '1', '0%']);
  expect(shown({ pool: '9' })[1]).toBe('Check “Pool”.');
  expect(shown({ pool: '6 2 3', again: '1 6 6' })[1]).toBe('Check “Again”.');
});

test('throwing every roll follows the dice that were given', () => {
  expect(throwRolls(push, { pool: '6 2 6' }, () => 0.5)).toEqual({ again: '4' });
  expect(throwRolls(push, {}, () => 0.5)).toEqual({ pool: '4 4 4', again: '4 4 4' });
});

test.each([
  [{ a: 'd6', b: '(a + d4)d6' }],
  [{ a: 'd6', b: '(loose)d6' }],
  [{ a: 'd6', b: 'if(a > d6, d8, d4)' }],
])('only named rolls decide a roll’s dice, unlike %j', (rolls) => {
  expect(complaint({ rolls, values: { loose: 'd4', sum: 'a + b' } })).toContain("can't be made from another");
});

const add = (dice: number[]) => dice.reduce((sum, die) => sum + die, 0);
const showing = (dice: number[], face: number) => dice.filter((die) => die === face).length;
const throwsOf = (count: number): number[][] =>
  count === 0 ? [[]] : throwsOf(count - 1).flatMap((dice) => [1, 2, 3].map((face) => [...dice, face]));

/** Each thing that can be read from a roll of three-sided dice, as a formula and as arithmetic. */
const readings = (roll: string): [string, (dice: number[]) => number][] => [
  [`showing(${roll}, 3)`, (dice) => showing(dice, 3)],
  [`(2 - min(2, showing(${roll}, 1)))`, (dice) => 2 - Math.min(2, showing(dice, 1))],
  [`highest(${roll})`, (dice) => Math.max(0, ...dice)],
  [`mod(${roll}, 3)`, (dice) => add(dice) % 3],
];

test('any chain of three rolls has the odds that listing every throw gives', () => {
  const { below, pick } = seeded(5);
  for (let round = 0; round < 150; round++) {
    const [second, third] = [pick(readings('a')), pick(readings('b'))];
    const terms = Array.from({ length: 1 + below(3) }, () => {
      const place = below(3);
      return { place, reading: pick(readings('abc'[place])) };
    });
    const rolls = {
      a: '2d3',
      b: pick([`(${second[0]})d3`, '(size)d3']),
      c: pick([`(${third[0]})d3`, `if(${third[0]} = 0, 0, ${third[0]} = 1, d3, ${third[0]} = 2, 2d3, 3d3)`]),
    };
    const value = terms.map(({ reading }) => reading[0]).join(' * 2 + ');
    const calculator = compile({
      rolls,
      working: { size: second[0] },
      values: { value, square: pick(['mean(value * value)', `mean((${value}) ^ 2)`]) },
    });
    const valueOf = (...thrown: number[][]) =>
      add(terms.map(({ place, reading }, at) => reading[1](thrown[place]) * (at < terms.length - 1 ? 2 : 1)));
    const mean = <Each>(all: Each[], of: (each: Each) => number) => add(all.map(of)) / all.length;
    const after = (a: number[]) =>
      mean(throwsOf(second[1](a)), (b) => mean(throwsOf(third[1](b)), (c) => valueOf(a, b, c) ** 2));
    const context = JSON.stringify([rolls, value]);
    const square = (typed: Record<string, string>) => {
      const { results, explain } = evaluate(calculator, typed);
      expect(JSON.stringify(explain()), context).not.toMatch(/undefined|NaN/);
      return results[1].value ?? NaN;
    };
    expect(square({}), context).toBeCloseTo(mean(throwsOf(2), after), 9);
    const a = pick(throwsOf(2));
    const typed = { a: calculator.rolls[0].eachDie ? a.join(' ') : String(add(a)) };
    expect(square(typed), context).toBeCloseTo(after(a), 9);
    const thrown = throwRolls(calculator, typed, () => below(1000) / 1000);
    expect(evaluate(calculator, { ...typed, ...thrown }).results[0].state, context).toBe('settled');
  }
});
