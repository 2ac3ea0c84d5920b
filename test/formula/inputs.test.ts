import { expect, test } from 'vitest';
import { evaluate } from '../../src/formula/evaluate.ts';
import { readInput } from '../../src/formula/read-input.ts';
import { compile, complaint } from './support.ts';

const { inputs } = compile({
  inputs: {
    amount: { min: -10, max: 10000, decimals: 'yes', unit: 'ft' },
    rank: { min: 0, max: 9000 },
    light: { options: ['Daylight or cloudy day', 'Cloudy night', 'Starry night', 'Even', 'Evening'] },
    roped: 'no',
  },
  values: { v: '1' },
});
const read = (name: string, text: string) =>
  readInput(
    inputs.find((input) => input.name === name)!,
    text,
  );

test.each([
  ['amount', ' −3 ', '-3'],
  ['amount', '+2.50', '2.5'],
  ['amount', '-.5', '-0.5'],
  ['amount', '2,5', '2.5'],
  ['amount', '0,125', '0.125'],
  ['amount', '1,250.5', '1250.5'],
  ['amount', '-2½', '-2.5'],
  ['amount', '1/3', '1/3'],
  ['amount', '３０', '30'],
  ['amount', '30 ft', '30'],
  ['rank', '5,500', '5500'],
  ['rank', '3.0', '3'],
  ['light', 'cloudy', 'cloudy-night'],
  ['light', 'Starry Night', 'starry-night'],
  ['light', 'day', 'daylight-or-cloudy-day'],
  ['light', 'tarry', 'starry-night'],
  ['light', 'even', 'even'],
  ['roped', 'YES', 'true'],
  ['roped', 'false', 'false'],
])('%s typed as %j is %j', (name, text, value) => {
  expect(read(name, text)).toEqual({ value });
});

test.each([
  ...['', 'abc', '1e3', '0x10', '1/0', '3 4', '--3', '10001', '-10.5', '2²', '9'.repeat(5000)].map((text) => [
    'amount',
    text,
    'Enter a number from −10 to 10,000.',
  ]),
  ['amount', '1,500', 'Enter 1500 or 1.500, whichever you mean.'],
  ['amount', '1,500 ft', 'Enter 1500 or 1.500, whichever you mean.'],
  ['rank', '2.5', 'Enter a whole number from 0 to 9,000.'],
  ['light', 'night', 'Choose one of: cloudy-night, starry-night.'],
  ['light', '', 'Choose one of: daylight-or-cloudy-day, cloudy-night, starry-night, even, evening.'],
  ['roped', 'maybe', 'Give true or false.'],
])('bad input %$ is answered with what is allowed', (name, text, problem) => {
  expect(read(name, text)).toEqual({ problem });
});

const helped = compile({
  inputs: { base: 1, helper: 'no', rank: { max: 10, default: 4, when: 'helper' } },
  rolls: { roll: '2d6' },
  values: { own: 'base', help: 'rank', total: 'roll + base + rank' },
});

test('bad input stops the results that need it, and only those', () => {
  const { results } = evaluate(helped, { base: 'x', helper: 'true' });
  expect(results.map(({ text }) => text)).toEqual(['Check “Base”.', '4', 'Check “Base”.']);
  expect(evaluate(helped, { helper: 'x' }).results[1].state).toBe('problem');
});

test('an input that does not apply counts for nothing, whatever it holds', () => {
  const { inputs, results } = evaluate(helped, { rank: '99' });
  expect(inputs[2]).toEqual({
    name: 'rank',
    label: 'Rank',
    input: helped.inputs[2],
    applies: false,
    value: '4',
  });
  expect(results[1].value).toBe(0);
});

test('results wait on a roll, follow it once typed, and refuse what the dice cannot show', () => {
  expect(evaluate(helped, { roll: '' })).toMatchObject({
    rolls: [{ dice: '2d6' }],
    answer: { state: 'open', text: '3 to 13' },
  });
  expect(evaluate(helped, { roll: '7' }).answer.value).toBe(8);
  expect(evaluate(helped, { roll: '1' })).toMatchObject({
    rolls: [{ problem: 'Enter a number that these dice can give, from 2 to 12.' }],
    answer: { state: 'problem' },
  });
});

test.each([
  ['1234567.891', {}, '1,234,567.89'],
  ['-1 / 3', {}, '−0.3333'],
  ['1 / 1000000', {}, 'nearly 0'],
  ['2', { signed: 'yes' }, '+2'],
  ['1', { unit: ['day', 'days'] }, '1 day'],
  ['1.5', { unit: ['day', 'days'] }, '1.5 days'],
  ['99.999', { unit: '%' }, 'over 99.99%'],
  ['0.001', { unit: '%' }, 'under 0.01%'],
  ['6.375', { unit: 'coins' }, '6 Cr 37 P 2 F'],
  ['-3.14', { unit: 'Cr' }, '−3 Cr 14 P'],
  ['0.9999', { unit: 'coins' }, '1 Cr'],
  ['-0.001', { unit: 'coins' }, '0 Cr'],
])('%s with %j is shown as %s', (formula, display, text) => {
  expect(evaluate(compile({ values: { v: { formula, ...display } } })).answer.text).toBe(text);
});

test('a value whose `shown` test fails keeps its value, and gives way as the answer', () => {
  const calculator = compile({
    inputs: { blow: '0' },
    values: { left: '10 - blow', stunned: { formula: 'blow * 2', shown: 'stunned > 0' } },
  });
  expect(evaluate(calculator).results[1]).toMatchObject({ hidden: true, value: 0 });
  expect(['0', '3'].map((blow) => evaluate(calculator, { blow }).answer.name)).toEqual(['left', 'stunned']);
  expect(complaint({ values: { left: { formula: '1', shown: '2' } } })).toContain(
    '"shown" needs a yes or no',
  );
});
