import { expect, test } from 'vitest';
import { calculate } from '../../src/cli/calc/index.ts';
import { listDice } from '../../src/formula/dice-words.ts';
import { evaluate, throwRolls } from '../../src/formula/evaluate.ts';
import { compile, complaint, table } from './support.ts';

const pool = (dice: string, formula: string, typed = {}) =>
  evaluate(compile({ inputs: { n: 3 }, rolls: { pool: dice }, values: { answer: formula } }), typed);

test.each([
  ['(n)d6', 'chance(showing(pool, highest(pool)) = 3)', 100 / 36],
  ['5d6', 'chance(sum(face, 1, 6, if(showing(pool, face) = 5, 1, 0)) = 1)', 100 / 1296],
  ['if(n > 3, (n)d6, 2d6kl1)', 'chance(showing(pool, 6) = 1)', 100 / 36],
  ['d4 + d8 + 2', 'chance(highest(pool) + lowest(pool) + 2 = pool)', 100],
  ['(n - 3)d6', 'highest(pool) + showing(pool, 1, 6)', 0],
  ['20d10', 'chance(lowest(pool) = 1 and highest(pool) = 10)', 100 * (1 - 2 * 0.9 ** 20 + 0.8 ** 20)],
  ['20d10', 'mean(showing(pool, 8, 10) - showing(pool, 1) + highest(pool) + lowest(pool))', 15],
  ['20d10!', 'mean(showing(pool, 8, 10) - showing(pool, 1))', 40 / 9],
  ['100d6', 'mean(showing(pool, 5, 6) - showing(pool, 1))', 100 / 6],
])('with a pool of %s, %s', (dice, formula, value) => {
  expect(pool(dice, formula).answer.value ?? NaN).toBeCloseTo(value, 9);
});

test.each([
  ['20d10', 'mean(sum(face, 1, 10, showing(pool, face) ^ 2))'],
  ['100d100', 'mean(pool + highest(pool))'],
  ['100d100!on>=2', 'mean(showing(pool, 1))'],
])('past the limit, a pool of %s is refused but can still be thrown', (dice, formula) => {
  const calculator = compile({ rolls: { pool: dice }, values: { answer: formula } });
  expect(evaluate(calculator).answer.text).toContain('too many possibilities');
  expect(evaluate(calculator, throwRolls(calculator, {})).answer.state).toBe('settled');
});

test.each([
  ['4d6dl1', '6 1 3 3', '6, 1 (dropped), 3, 3', 12],
  ['4d6dl1', '6,1, 3+3', '6, 1 (dropped), 3, 3', 12],
  ['4d6dl1', '12', '', 12],
  ['2d20kh1 + 2', '4 17', '4 (dropped), 17', 19],
  ['2d10kl1', '3,0', '3, 10 (dropped)', 3],
  ['2d6kh1 / 2', '2,5', '', 2.5],
  ['2d6ro<=2', '1 5 2', '1 (rerolled), 5, 2', 7],
  ['d6rr<=2', '1 2 4', '1 (rerolled), 2 (rerolled), 4', 4],
  ['d6!', '6 6 2', '6 (exploded), 6 (exploded), 2', 14],
  ['d6!', '14', '', 14],
  ['d6! + 2', '3', '', 3],
  ['d6! + 2', '3,', '3', 5],
  ['2d6!!kh1', '6 5 1', '6 (exploded), 5 (dropped), 1', 7],
  ['2d10!cs>=8', '0 3 8', '10 (exploded, success), 3, 8 (success)', 2],
  ['4dF', '+ − 0 +', '+, −, 0, +', 1],
  ['4dF', '+000', '+, 0, 0, 0', 1],
  ['4dF', '-1, -1, 0, 1', '−, −, 0, +', -1],
  ['4dF', '−2', '', -2],
  ['d66', '3 5', '35', 35],
])('%s typed as "%s" is %s', (dice, text, shown, total) => {
  const { rolls, answer } = pool(dice, 'pool', { pool: text });
  expect([listDice(rolls[0].entry!.dice), answer.value]).toEqual([shown, total]);
  expect(pool(dice, 'pool', { pool: rolls[0].value }).answer.value).toBe(total);
});

test.each([
  ['3d6', '6', 'Enter 2 more dice.', 'open'],
  ['2d6!', '6 2', 'Enter 1 more die.', 'open'],
  ['3d6', '12', 'Enter each die, from 1 to 6, with spaces between.', 'problem'],
  ['3d6', '1 2 -3', 'Enter each die, from 1 to 6, with spaces between.', 'problem'],
  ['3d6', '1 2 3 4', 'This throw has only 3 dice.', 'problem'],
])('a pool of %s typed as "%s" gets "%s"', (dice, text, problem, state) => {
  const { rolls, answer } = pool(dice, 'highest(pool) + lowest(pool)', { pool: text });
  expect([rolls[0].problem, answer.state]).toEqual([problem, state]);
});

test('a total that the dice can’t give is not taken for a die', () => {
  expect(pool('d20ro1 + 5', 'pool', { pool: '4' }).rolls[0].problem).toContain('from 6 to 25');
});

test('calc takes each die, and shows them in the working', () => {
  const calculator = compile({ rolls: { pool: '3d6ro1' }, values: { hits: 'showing(pool, 5, 6)' } });
  const { report } = calculate(calculator, ['pool=1,5,2,6'], {});
  expect(report).toContain('pool=1,5,2,6  Pool: 3d6ro1, showing 1 (rerolled), 5, 2, 6');
  expect(report).toContain('Hits: showing([6 5 2], 5, 6) = 2');
  expect(calculate(calculator, ['pool=1,5,2'], {}).misuse.join()).toContain('Enter 1 more die.');
});

test('a pool may come from a table, and one that isn’t asked for has no dice', () => {
  const block = {
    inputs: { foe: { row: 't' }, on: 'yes' },
    rolls: { pool: { dice: 'foe.dice', when: 'on' } },
    values: { sixes: 'mean(showing(pool, 6) + 0 * pool)' },
  };
  const calculator = compile(block, table('t', 'Foe | Dice', 'Rat | 3d6', 'Ogre | 6d6+1'));
  const values = [{}, { foe: 'ogre' }, { on: 'no' }].map((typed) => evaluate(calculator, typed).answer.value);
  expect(values).toEqual([0.5, 1, 0]);
});

test('a roll whose size other dice decide is no pool', () => {
  expect(complaint({ rolls: { pool: '(d4)d6' }, values: { answer: 'highest(pool)' } })).toContain(
    "can't pick out",
  );
});

test('only a calculator that needs single dice is marked for them', () => {
  const pools = (dice: string, formula: string) =>
    compile({ rolls: { roll: dice }, values: { formula } }).pools;
  expect([
    pools('2d6x10', 'roll + max(d6, 3)'),
    pools('2d6', 'highest(roll)'),
    pools('d6', 'roll + dF'),
  ]).toEqual([undefined, true, true]);
});
