import { expect, test } from 'vitest';
import { readDice } from '../../src/formula/dice-notation.ts';
import { playDice } from '../../src/formula/dice-throw.ts';
import { spanOf } from '../../src/site/calculator/span.ts';
import { describeThrow } from '../../src/site/dice/describe.ts';
import { floorAfter } from '../../src/site/dice/floor.ts';

test.each([
  [' Endurance a day (at least 1), and so on', 1],
  [' damage, minimum 2.', 2],
  [' (min. 0)', 0],
  [' rounds, but at least 1', 1],
  [' days with a minimum of 3', 3],
  [', never less than 1.', 1],
  [' damage, but not below 0', 0],
  [' (no less than 7)', undefined],
  [' (at least 7)', undefined],
  [', at least 1 of them a six', undefined],
  [' damage. Then rest (at least 1)', undefined],
  [' or 1d4 (minimum 2)', undefined],
])('dice followed by %j give at least %s', (words, floor) => {
  expect(floorAfter(words)).toBe(floor);
});

test.each([
  ['D10', [[7]], ''],
  ['2d6+1', [[3, 5]], '3 + 5 + 1'],
  ['D10−4', [[2]], '2 − 4'],
  ['d20-2d4', [[9], [1, 2]], '9 − 1 − 2'],
  ['4d6kh3', [[1, 6, 2, 4]], 'highest 3 of (1, 6, 2, 4)'],
  ['2d20kl+3', [[4, 17]], 'lowest 1 of (4, 17) + 3'],
  ['4d6dl1', [[1, 6, 2, 4]], '1 (dropped), 6, 2, 4'],
  ['2d6ro<=2+1', [[1, 6, 2]], '(1 (rerolled), 6, 2) + 1'],
  ['d6!', [[6, 3]], '6 (exploded), 3'],
  ['2d6!', [[2, 3]], '2 + 3'],
  ['2d10cs>=8', [[9, 3]], '9 (success), 3'],
  ['3dF', [[-1, 0, 1]], '−1, 0, 1'],
  ['2d6x10', [[2, 3]], '(2 + 3) × 10'],
  ['d6x10', [[2]], '2 × 10'],
])('%s showing %j is told as "%s"', (dice, faces, words) => {
  const sum = readDice(dice)!;
  const thrown = sum.terms.map((term, place) => playDice(term, () => faces[place].shift()!).dice);
  expect(describeThrow(sum, thrown)).toBe(words);
});

test.each([
  [['1', '2', '3'], [0, 0, 1], '1 to 2'],
  [['1', '2', '3'], [1, 0, 1], '2'],
  [['1 to 5', '6 to 10', '11'], [0, 0, 1], '1 to 10'],
  [['1', '2', '3'], [0, 1, 0], ''],
  [['1', '2', '2'], [0, 0, 1], ''],
])('the first band of %j in bands %j spans "%s"', (labels, bands, span) => {
  expect(
    spanOf(
      labels.map((label, index) => ({ label, band: bands[index] })),
      0,
    ),
  ).toBe(span);
});
