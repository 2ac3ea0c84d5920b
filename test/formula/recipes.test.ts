import { expect, test } from 'vitest';
import { readRecipes } from '../../src/authoring/recipes.ts';
import type { Calculator } from '../../src/formula/calculator.ts';
import { evaluate, throwRolls } from '../../src/formula/evaluate.ts';
import { compile } from './support.ts';

const recipes = readRecipes();
const calculators = new Map(recipes.map(({ title, yaml }) => [title, compile(yaml)]));

/** The default, and each input at either end of what it allows. */
function extremesOf({ inputs }: Calculator) {
  const ends = inputs.flatMap((input) => {
    const values =
      input.kind === 'choice'
        ? input.options.map(({ id }) => id)
        : input.kind === 'number'
          ? [input.min, input.max]
          : [];
    return values.map((value) => ({ [input.name]: String(value) }));
  });
  return [{}, ...ends];
}

test.each([...calculators])('%s has odds for any input, and a result once thrown', (_, calculator) => {
  for (const typed of extremesOf(calculator)) {
    const { results, explain } = evaluate(calculator, typed);
    expect(results.filter(({ state }) => state === 'problem')).toEqual([]);
    expect(explain().chart?.kind).toBe('histogram');
    const { answer } = evaluate(calculator, { ...typed, ...throwRolls(calculator, typed) });
    expect([answer.name, answer.state]).toEqual(['result', 'settled']);
  }
});

test.each([
  ['d20 with advantage', { edge: 'disadvantage' }, 100 * 0.45 ** 2],
  ['Percentile roll with bonus dice', { bonus: '0', skill: '37' }, 37],
  ['Percentile roll with bonus dice', { bonus: '2', skill: '45' }, 50 * (1 - 0.5 ** 3) + 50 * (1 - 0.6 ** 3)],
  ['Percentile roll with bonus dice', { bonus: '-2', skill: '99' }, 90 + 10 * 0.9 ** 3],
  ['2d6 with three bands', { stat: '2' }, 3000 / 36],
  ['Pool with a push', { size: '20', push: 'yes' }, 100 * (1 - (26 / 36) ** 20)],
  ['Fate', { skill: '0', opposition: '3' }, 500 / 81],
  ['Blades pool', { rating: '0' }, 25],
  ['Blades pool', { rating: '4' }, 93.75],
  ['Savage Worlds wild die', { target: '8' }, 1775 / 72],
  ['Success pool with glitches', { size: '20', needed: '1' }, 100 * (1 - (2 / 3) ** 20)],
])('%s with %j', (title, typed, chance) => {
  expect(evaluate(calculators.get(title)!, typed).answer.value).toBeCloseTo(chance, 9);
});

test('the manual has eight', () => {
  expect(recipes).toHaveLength(8);
});
