import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { loadEdition } from '../../src/edition/index.ts';
import { evaluate } from '../../src/formula/evaluate.ts';
import cases from '../cases/calculators.json' with { type: 'json' };

const edition = await loadEdition(fileURLToPath(new URL('../../', import.meta.url)));

function run(name: string, given: object) {
  const { calculator } = edition.calculators.find((each) => each.name === name)!;
  return evaluate(
    calculator,
    Object.fromEntries(Object.entries(given).map(([key, value]) => [key, String(value)])),
  );
}

test('the DragonQuest campaign has a calculator for each rule in the cases, and no other', () => {
  const names = edition.calculators.map(({ name }) => name);
  expect(names).toHaveLength(20);
  expect(new Set(names)).toEqual(new Set(cases.map(({ calculator }) => calculator)));
});

test.each(cases)('$calculator, case %$', ({ calculator, given, expect: wanted }) => {
  const { inputs, rolls, results } = run(calculator, given);
  expect([...inputs.map(({ input }) => input), ...rolls].map(({ name }) => name)).toEqual(
    expect.arrayContaining(Object.keys(given)),
  );
  expect([...inputs, ...rolls].filter(({ problem }) => problem)).toEqual([]);
  for (const [name, value] of Object.entries(wanted)) {
    expect(results.find((result) => result.name === name)?.value, name).toBeCloseTo(value, 8);
  }
});

test.each(edition.calculators.map(({ name }) => name))(
  '%s has an answer before anything is typed',
  (name) => {
    const { answer, results } = run(name, {});
    expect(answer.state).toBe('settled');
    expect(results.filter(({ state }) => state === 'problem')).toEqual([]);
  },
);

test.each([
  ['interest', { crowns: 400, months: 1, account: 'moneylender-loan', loan_rate: 2.5 }, 2.5],
  ['thin-air', { feet: 8000.5, acclimated: true, rounds: 10 }, 1],
  ['acclimatisation', { endurance: 0, day: 1000 }, 0],
  ['rest', { meals: 0, relax_hours: 0, sleep_hours: 32 }, 96],
  ['starvation', { days: 400 }, 401],
])('%s takes %j, which the rule allows', (name, given, value) => {
  expect(run(name, given).answer.value).toBe(value);
});

test('the Black Arts have no fine, and lead with the sentence', () => {
  const { answer, results } = run('fine', { offence: 'black', damages: 12 });
  expect(answer.text).toBe('Death');
  expect(results[0]).toMatchObject({ name: 'total', state: 'absent', value: null });
});

test('a fall leads with its damage, and with what is left of it once the landing is rolled', () => {
  expect(run('falling', { height: 30 }).answer).toMatchObject({ name: 'damage', text: '6 EN' });
  const rolled = run('falling', { height: 30, roll: 4 });
  expect(rolled.answer).toMatchObject({ name: 'damage_taken', text: '2 EN' });
  expect(rolled.rows).toEqual({ 'landing-surfaces': [1], 'landing-results': [2] });
});

test('every version of banking has its three calculators', () => {
  const { versions } = edition.rules.find(({ id }) => id === 'banking')!;
  expect(versions.map(({ calculators }) => calculators.length)).toEqual([3, 3]);
});

test.each([
  ['knockout', {}, []],
  ['knockout', { damage: 6 }, ['resist', 'minutes']],
  ['knockout', { roll: 1 }, ['minutes']],
  ['knockout', { roll: 100 }, []],
  ['knockout', { willpower: 200 }, ['minutes']],
  ['knockout', { sap: true }, ['resist']],
  ['vision', { lighting: 'cave', hexes: 2 }, []],
  ['vision', { lighting: 'cave', hexes: 3 }, ['ranged']],
  ['falling', { height: 100 }, ['double', 'triple']],
])('%s with %j shows no figure for what can’t happen: %j', (name, given, hidden) => {
  const { results, explain } = run(name, given);
  const unshown = results.filter((result) => result.hidden);
  expect(unshown.map((result) => result.name)).toEqual(hidden);
  expect(explain().working.filter((step) => unshown.some(({ label }) => label === step.label))).toEqual([]);
});

test.each([
  ['falling', 'roll', '00', '100'],
  ['falling', 'roll', '07', '7'],
  ['falling', 'roll', '0', undefined],
  ['parry', 'roll', '0', '10'],
  ['initiative', 'our_roll', ' 0', '10'],
  ['initiative', 'their_roll', '0', undefined],
])('in %s, a %s that shows %j counts as %s', (name, roll, face, value) => {
  expect(run(name, { [roll]: face }).rolls.find((each) => each.name === roll)?.value).toBe(value);
});
