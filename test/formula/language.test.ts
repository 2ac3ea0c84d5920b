import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/formula/evaluate.ts';
import { check, compile, complaint, result, table } from './support.ts';

test.each([
  ['1 + 2 * 3', 7],
  ['(1 + 2) × 3 − 4 ÷ 8', 8.5],
  ['2 x 3x4', 24],
  ['= 7 – 2', 5],
  ['0.1 + 0.2 = 0.3', true],
  ['1 / 3 * 3 == 1', true],
  ['2½ + .5', 3],
  ['-2 ^ 2', -4],
  ['(-2) ** 2', 4],
  ['2 ^ -2', 0.25],
  ['2 ^ 3 ^ 2', 512],
  ['10 - 2 - 3', 5],
  ['floor(-2.5) + ceil(-2.5)', -5],
  ['ROUND_UP(2.1) + round_down(2.9)', 5],
  ['round(2.5) + round(-2.5)', 1],
  ['round(1.005, 2)', 1.01],
  ['round(1250, -2)', 1300],
  ['min(3, 1, 2) + max(3, 7, 2) + abs(-1)', 9],
  ['clamp(120, 0, 100)', 100],
  ['mod(-1, 3)', 2],
  ['1 ≤ 1 and 2 >= 3', false],
  ['1 <> 2 AND 2 =< 2 && 3 ≠ 4', true],
  ['not 1 = 2', true],
  ['no and not yes or yes', true],
  ['not not yes and 1 is not 2', true],
  ['yes or 1 / 0 > 1', true],
  ['if(1 > 2, 1 / 0, 5)', 5],
  ['if(no, 1, no, 2, yes, 3, 4)', 3],
  ['if(no, 1)', null],
  ['none + 1', null],
  ["if(yes, “It’s gone”, 'no')", 'It’s gone'],
  ['text("Lose ", 3 / 2, " FT")', 'Lose 1.5 FT'],
  ['sum(n, 1, 4, n * n)', 30],
  ['product(n, 1, 0, n)', 1],
  ['sum(a, 1, 3, product(b, 1, a, b))', 9],
  ['chance(d% <= 45)', 45],
  ['mean(-2d6 + 1)', -6],
  ['mean((1 + 2)d6)', 10.5],
  ['mean(dice(0, 6))', 0],
])('%s is %j', (formula, value) => {
  expect(result(formula).value).toBe(value);
});

test.each([
  ['1 / 0', 'This would divide by zero.'],
  ['mean(6 / (d6 - 1))', 'This would divide by zero.'],
  ['0 ^ -1', 'This would divide by zero.'],
  ['2 ^ 0.5', 'A power must be a whole number.'],
  ['9 ^ 9 ^ 9', 'The numbers get too long to work out exactly.'],
  ['sum(n, 1, 1001, n)', 'A range can have at most 1000 steps.'],
  ['dice(101, 6)', 'Throw 0 to 100 dice, of 1 to 1000 sides.'],
  ['dice(1.5, 6)', 'A number of dice or sides must be a whole number.'],
  ['100d100 * 100d100', 'There are too many possibilities to work this out exactly.'],
  ['100d1000', 'There are too many possibilities to work this out exactly.'],
  [
    'sum(a, 1, 1000, sum(b, 1, 1000, sum(c, 1, 1000, 1)))',
    'There are too many possibilities to work this out exactly.',
  ],
])('%s is refused in words', (formula, text) => {
  expect(result(formula)).toMatchObject({ state: 'problem', text, value: null });
});

test('a hopeless result leaves the others their answers', () => {
  const { results } = evaluate(compile({ values: { a: 'mean(100d100 * 100d100)', b: 'chance(3d6 > 10)' } }));
  expect(results.map(({ value }) => value)).toEqual([null, 50]);
});

test.each([
  ['2 rank', 'missing between "2" and "rank"'],
  ['max(2 3)', 'missing between "2" and "3"'],
  ['2(3 + 4)', 'To multiply, write 2 * (a + b)'],
  ['if yes then 1 else 2', 'Write a condition as if(test'],
  ['100 * 5%', 'A percentage is a plain number'],
  ['max(1,000, 2)', 'Write numbers without commas'],
  ['2,5', 'Write decimals with a point'],
  ['(1 + 2', 'opened and never closed'],
  ['1 +', 'nothing on one side'],
  ['"open', 'has no partner'],
  ['yes ? 1 : 2', '"?" means nothing'],
  ['flor(2.5)', 'Did you mean "floor"?'],
  ['average(d6)', 'Did you mean "mean"?'],
  ['constructor(1)', 'is not a function'],
  ['clamp(1, 2)', 'Write clamp(number, least, most)'],
  ['max(2d20)', 'highest(2d20)'],
  ['1 < 2 < 3', 'write a < b and b < c'],
  ['if(1, 2, 3)', 'needs a yes or no'],
  ['if(yes, 1, no)', 'a number one way and a yes or no the other'],
  ['"a" + 1', 'write text('],
  ['1 = "1"', 'never equal'],
  ['if(d6 > 3, "Hit", "Miss") = "hit"', 'Did you mean "Hit"?'],
  ['2d + 1', '"2d" need a number of sides'],
  ['101d6', 'Throw at most 100 dice'],
  ['('.repeat(31) + '1' + ')'.repeat(31), 'more than 30 brackets'],
  ['1+'.repeat(200) + '1', 'more than 150 steps deep'],
  ['1+'.repeat(1000) + '1', 'longer than 2000 characters'],
])('%s is explained', (formula, words) => {
  expect(complaint(formula)).toContain(words);
});

test.each([
  ['floor(n / 2) - (1 - n)', 'round down(5 ÷ 2) − (1 − 5)'],
  ['clamp(n * 30, 0, 100)', '5 × 30, held between 0 and 100'],
  ['2 * clamp(n, 0, 3)', '2 × (5, held between 0 and 3)'],
  ['3 * if(n > 1, n + 1, 0)', '3 × (5 + 1)'],
  ['chance(count(n, d6 > 4) >= 2)', 'chance(count(5, D6 > 4) ≥ 2)'],
])('the working of %s reads %s', (v, numbers) => {
  expect(evaluate(compile({ inputs: { n: 5 }, values: { v } })).explain().working).toMatchObject([
    { numbers },
  ]);
});

test.each([
  ['n > 7', { words: 'N > 7', numbers: '5 > 7', joint: '? ', result: 'No' }],
  ['n ≠ none', { words: 'N is given', numbers: '', result: 'Yes' }],
])('the test %s is a question in the working', (v, step) => {
  expect(evaluate(compile({ inputs: { n: 5 }, values: { v } })).explain().working).toMatchObject([step]);
});

describe('a block', () => {
  test('gives a ford its odds', () => {
    const block = `
name: ford            # default: the rule's id
inputs:
  strength: { label: Physical Strength, from: PS, min: 1, max: 30, default: 15 }
  current:  { label: Current, row: currents }      # one row of a named table
  roped:    { label: Roped together, default: false }
rolls:
  roll: D100
values:
  target:  { label: Roll at or under, formula: "strength * current.factor + if(roped, 20, 0)" }
  crosses: { label: Chance to cross, unit: "%", formula: chance(roll <= target) }
examples:
  - { given: { strength: 15, current: swift }, expect: { target: 45 } }
`;
    const calculator = compile(block, table('currents', 'Current | Factor', 'Slow | 5', 'Swift | 3'));
    expect(calculator).toMatchObject({ name: 'ford', title: 'Rule', tables: ['currents'] });
    const { answer, inputs, explain, rows } = evaluate(calculator, { current: 'sw', roped: 'true' });
    expect(answer.text).toBe('65%');
    expect(inputs[0].input.from).toBe('PS');
    expect(rows).toEqual({ currents: [1] });
    expect(explain().working[0]).toEqual({
      label: 'Roll at or under',
      words: 'Physical Strength × Factor (Current) + 20',
      numbers: '15 × 3 + 20',
      joint: ' = ',
      result: '65',
    });
  });

  test('has each mistake reported once, at its own field', () => {
    const { problems } = check(
      'inputs:\n  strength: 3\nvalues:\n  a:\n    formula: strenght + 1\n  b: a + 1\n  c: 1 +\n',
    );
    expect(problems).toMatchObject([
      { file: 'rule.mdx', line: 5, column: 5, fix: 'Did you mean "strength"?' },
      { line: 7, column: 3 },
    ]);
  });

  test.each([
    ['{ label: A, formula: if(yes, max(1, 0), 2), unit: % }', 'A'],
    ['{ formula: if("a, b)" = "a, b)", 1, 0) , label: Odo\'s (ft, in), unit: %} # (a, b)', "Odo's (ft, in)"],
    ['{ label: "(a, b)", formula: "min(1, 2)", unit: "%" }', '(a, b)'],
    ['\n    label: A (b, c), d\n    formula: min(1, 2)\n    unit: %', 'A (b, c), d'],
  ])('needs no quotes for a percent sign, or for a comma in brackets: %j', (value, label) => {
    expect(evaluate(compile(`values:\n  a: ${value}`)).answer).toMatchObject({ label, text: '1%' });
  });

  test('is told when any other comma has cut a value short', () => {
    expect(check('values:\n  a: { formula: 1, label: Up, or down }').problems).toMatchObject([
      { line: 2, column: 27, fix: 'Put the whole value in "quotes".' },
    ]);
  });

  test('may use its names in any order and any case, whatever they are', () => {
    const block = {
      inputs: { constructor: 2, Größe: 3, this: 4 },
      values: { b: 'A + 1', a: 'constructor * größe * this' },
      answer: 'b',
    };
    expect(evaluate(compile(block)).answer.value).toBe(25);
  });

  test('may choose among numbers, and name an option without quotes', () => {
    const inputs = { sides: [4, 6, 12], account: ['Guild loan', 'Guild deposit'] };
    const values = { v: 'if(account = guild-deposit and sides ≠ 4, mean(dice(2, sides)))' };
    expect(evaluate(compile({ inputs, values }), { sides: '12', account: 'deposit' }).answer.value).toBe(13);
  });

  test('may choose among dice', () => {
    const calculator = compile({
      inputs: { trait: ['d4', '2d8+1'] },
      rolls: { roll: 'trait' },
      values: { v: 'mean(roll)' },
    });
    expect(evaluate(calculator, { trait: '2d8' })).toMatchObject({
      answer: { value: 10 },
      rolls: [{ dice: '2d8 + 1' }],
    });
  });

  const values = { v: '1' };
  const chain = Object.fromEntries(
    Array.from({ length: 900 }, (_, n) => [`v${n}`, n < 899 ? `v${n + 1}` : '1']),
  );
  test.each([
    [{ values: { a: 'b + 1', b: 'c', c: 'a' } }, 'a → b → c → a'],
    [{ inputs: { a: { when: 'a > 0' } }, values }, 'a → a'],
    [{ values: chain }, 'steps deep'],
    [{ values: {} }, 'has no result'],
    [{ inputs: { 'our-rank': 1 }, values }, "can't be a name"],
    [{ inputs: { d6: 1 }, values }, "can't be a name"],
    [{ inputs: { V: 1 }, values }, 'name of two things'],
    [{ inputs: { a: { min: 1, max: 5, default: 9 } }, values }, 'from 1 to 5'],
    [{ inputs: { a: { default: 'swift' } }, values }, 'add "options" or "row"'],
    [{ inputs: { a: { options: ['Elf', 'elf'] } }, values }, 'Two options'],
    [{ inputs: { a: { options: ['Elf', 'Dwarf'] } }, values: { v: 'a = "dwraf"' } }, 'Did you mean "dwarf"?'],
    [{ rolls: { a: 'd6', b: 'a + d6' }, values }, "can't be made from another"],
    [{ rolls: { a: '6' }, values }, 'has no dice'],
    [{ rolls: { a: 'd6' }, inputs: { b: { when: 'a > 3' } }, values }, "can't depend on dice"],
    [{ values, answer: 'w' }, 'not one of the values'],
    [{ values, curve: 'day' }, "can't run over"],
    [{ inputs: { day: 1 }, values, curve: 'day' }, 'no stretch to run over'],
    [{ values, examples: [{ given: { a: 1 }, expect: { v: 1 } }] }, '"a" is not an input'],
    [{ inputs: { a: { max: 5 } }, values, examples: [{ given: { a: 6 }, expect: { v: 1 } }] }, '5 or less'],
    [{ values, examples: [{ expect: { w: 1 } }] }, '"w" is not a value'],
    [{ values: { v: '45.4' }, examples: [{ expect: { v: 45 } }] }, 'to be 45, but it comes to 45.4'],
    [{ values: { v: '2 / 3' }, examples: [{ expect: { v: 0.66 } }] }, 'comes to 0.666667'],
    [{ rolls: { r: 'd6' }, values: { v: 'r' }, examples: [{ expect: { v: 3 } }] }, 'Give the roll'],
  ])('mistake %$ is explained', (block, words) => {
    expect(complaint(block)).toContain(words);
  });
});
