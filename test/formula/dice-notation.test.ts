import { expect, test } from 'vitest';
import { diceInProse, readDice, throwDice } from '../../src/formula/dice-notation.ts';

test.each([
  ['Roll D10, then 2d6+1.', ['D10', '2d6+1']],
  ['d% or 4d6kh3 or 2d20kl', ['d%', '4d6kh3', '2d20kl']],
  ['D10−4 a day, or 2d6 + d4 + 2', ['D10−4', '2d6 + d4 + 2']],
  ['D10 + 2×Rank, D10 + rank, D100 + 5%', ['D10', 'D10', 'D100']],
  ['1d6 - 3 times a day', ['1d6']],
  ['R2D2, 3D, d0, 101d6, 1.5d6, #d10, D10s, dd6', []],
])('finds the dice in %j', (text, dice) => {
  expect(text.match(diceInProse) ?? []).toEqual(dice);
  for (const found of dice) expect(readDice(found)).toBeDefined();
});

test('reads handfuls, signs and modifiers', () => {
  expect(readDice(' 4d6KH3 − d% + 2 ')).toEqual({
    terms: [
      { count: 4, sides: 6, keep: 3, sign: 1 },
      { count: 1, sides: 100, keep: 1, sign: -1 },
    ],
    modifier: 2,
  });
});

test.each(['', '12', 'falling', '2d6+', '0d6', '101d6', 'd1001', '2d6 goblins'])('%j is not dice', (text) => {
  expect(readDice(text)).toBeUndefined();
});

test.each([
  ['3d6+1', 12],
  ['3d6kh2', 10],
  ['3d6kl', 1],
  ['d6-d6', 3],
])('throws %s', (text, total) => {
  const draws = [0.5, 0, 0.99];
  expect(throwDice(readDice(text)!, () => draws.shift()!).total).toBe(total);
});
