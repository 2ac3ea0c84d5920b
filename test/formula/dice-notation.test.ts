import { expect, test } from 'vitest';
import { diceInProse, readDice } from '../../src/formula/dice-notation.ts';
import { throwDice } from '../../src/formula/dice-throw.ts';
import { totalsOf } from '../../src/formula/dice-totals.ts';

test.each([
  ['Roll D10, then 2d6+1.', ['D10', '2d6+1']],
  ['d% or 4d6kh3 or 2d20kl', ['d%', '4d6kh3', '2d20kl']],
  ['D10−4 a day, or 2d6 + d4 + 2', ['D10−4', '2d6 + d4 + 2']],
  ['D10 + 2×Rank, D10 + rank, D100 + 5%', ['D10', 'D10', 'D100']],
  ['7 (2d6 - 1) fire, 1d4 – 1 damage, d6 - 1, 2: rain', ['2d6 - 1', '1d4 – 1', 'd6']],
  ['SAN 0/1D4, 1/1d6 (1d3/2d10), 1/2d6 and example.org/1/1d6', ['1D4', '1d6', '1d3', '2d10']],
  ['1d6 - 3 times a day', ['1d6']],
  ['R2D2, 3D, d0, 101d6, 1.5d6, #d10, D10s, dd6', []],
  [
    '4d6dl1, 5D6DH1DL1, 4dF+2, 4DF, d66 and 4d6rr<=1kh3.',
    ['4d6dl1', '5D6DH1DL1', '4dF+2', '4DF', 'd66', '4d6rr<=1kh3'],
  ],
  ['2d6ro<=2+3 or 5d10cs>=8 or 5d10!cs≥8 or 4dFrr=-1', ['2d6ro<=2+3', '5d10cs>=8', '5d10!cs≥8', '4dFrr=-1']],
  ['1d10x10 gp, 2D6 × 1,000 sp, 3d6 x 10ft, d4X5+1', ['1d10x10', '2D6 × 1,000', '3d6 x 10', 'd4X5+1']],
  ['2d6 x 1.5, d6 x 2d6, 2d6+1 x 10, d6 × 1/2', ['2d6', 'd6', '2d6', '2d6', 'd6']],
  ['d6xd6, 2D6X1D4 and d4xd100', ['d6', 'd6', '2D6', '1D4', 'd4', 'd100']],
  ['2d6\u00A0+\u00A01 or d6\u202F×\u202F10', ['2d6\u00A0+\u00A01', 'd6\u202F×\u202F10']],
  ['A PDF, dF, DF and df -h', []],
  [
    'Roll a d6! Then run. "Roll 2d6!" (Roll a d8!) A d4!! A d6!? A d6!... 4d6kh3!',
    ['d6', '2d6', 'd8', 'd4', 'd6', 'd6', '4d6kh3'],
  ],
  [
    '2d6! damage, d8!+2, d4! + d6!, (d10!), 3d6!kh2 or d6!!.',
    ['2d6!', 'd8!+2', 'd4! + d6!', 'd10!', '3d6!kh2', 'd6!!'],
  ],
  ['d6!=3 and 5d10>=8', ['d6', '5d10']],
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

test.each([
  '',
  '12',
  'falling',
  '2d6+',
  '0d6',
  '101d6',
  'd1001',
  '2d6 goblins',
  '4d6r1',
  'd6!3',
  'd6!>4',
  'd6x',
  '2d6ro<2',
  'd1!',
  'd6rr<=6',
  '4d6kh3ro1',
])('%j is not dice', (text) => {
  expect(readDice(text)).toBeUndefined();
});

test.each([
  ['3d6+1', 12],
  ['3d6kh2', 10],
  ['3d6kl', 1],
  ['d6-d6', 3],
  ['3d6dl1', 10],
  ['3dF', 0],
  ['2d66', 52],
  ['2d6ro1', 10],
  ['2d6!on1', 11],
  ['3d6cs>=4', 2],
  ['2d6x10-1', 49],
  ['2d6\u00A0x\u00A010\u00A0−\u00A01', 49],
])('throws %s', (text, total) => {
  const draws = [0.5, 0, 0.99];
  expect(throwDice(readDice(text)!, () => draws.shift()!).total).toBe(total);
});

test('a source of chance that is stuck still ends a throw', () => {
  expect(throwDice(readDice('d6!')!, () => 0.99).total).toBeGreaterThan(1000);
  expect(throwDice(readDice('d6rr1')!, () => 0).total).toBe(2);
});

test.each([
  ['2d2+1', [3, 4, 5]],
  ['d3x10', [10, 20, 30]],
  ['2dF', [-2, -1, 0, 1, 2]],
  ['d6rr<=4', [5, 6]],
  ['d66rr>=14', [11, 12, 13]],
  ['100d1000+100d1000', undefined],
])('%s can give %j', (text, totals) => {
  expect(totalsOf(readDice(text)!)).toEqual(totals);
});
