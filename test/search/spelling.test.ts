import { expect, test } from 'vitest';
import { respellings, typosBetween } from '../../src/search/query/spelling.ts';

test.each([
  ['night', 'night', 0],
  ['nigth', 'night', 1],
  ['nght', 'night', 1],
  ['nightt', 'night', 1],
  ['might', 'night', 1],
  ['ngiht', 'nights', 2],
  ['day', 'night', Infinity],
  ['nabcd', 'night', Infinity],
])('%s is this many typos from %s: %d', (typed, word, typos) => {
  expect(typosBetween(typed, word, 2)).toBe(typos);
});

test('swapped letters are likelier than a changed one, and then the commoner word', () => {
  expect(respellings('fomr', new Set(['four', 'fork', 'form'])).map(({ text }) => text)).toEqual([
    'form',
    'four',
  ]);
  expect(respellings('lanten', new Set(['lantern', 'lanken'])).map(({ text }) => text)).toEqual([
    'lantern',
    'lanken',
  ]);
});

test('short words and numbers are never corrected', () => {
  expect(respellings('cat', new Set(['cart']))).toEqual([]);
  expect(respellings('d100', new Set(['d10']))).toEqual([]);
});
