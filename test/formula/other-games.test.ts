import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { loadEdition } from '../../src/edition/index.ts';
import { evaluate } from '../../src/formula/evaluate.ts';

const { calculators } = await loadEdition(fileURLToPath(new URL('../fixtures/other-games', import.meta.url)));

test.each([
  ['attack', {}, { hit: 55, critical: 5, average_damage: 0.55 * 7.5 + 0.05 * 4.5 }],
  ['attack', { edge: 'adv' }, { hit: 79.75, critical: 9.75 }],
  ['attack', { edge: 'dis', weapon: 'great' }, { hit: 30.25, average_damage: 0.3025 * 10 + 0.0025 * 7 }],
  ['attack', { armour: '35' }, { hit: 5 }],
  ['attack', { die: '20' }, { hit: 100, average_damage: 12 }],
  ['move', { stat: '1' }, { miss: 1000 / 36, partial: 1600 / 36, full: 1000 / 36 }],
  ['move', { stat: '−3', roll: '12' }, { partial: 100 }],
  ['pool', { pool: '6', needed: '2' }, { average: 2, passes: 100 * (1 - 64 / 729 - 192 / 729) }],
  ['pool', { pool: '40', needed: '1' }, { passes: 100 * (1 - (2 / 3) ** 40) }],
])('%s with %j', (name, typed, expected) => {
  const { results, explain } = evaluate(calculators.find((each) => each.name === name)!.calculator, typed);
  for (const [result, value] of Object.entries(expected)) {
    expect(results.find((each) => each.name === result)?.value, result).toBeCloseTo(value, 9);
  }
  expect(explain().chart?.kind).toBe('histogram');
});
