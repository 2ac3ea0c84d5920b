import { expect, test } from 'vitest';
import { evaluate } from '../../src/formula/evaluate.ts';
import { readInput } from '../../src/formula/read-input.ts';
import { withWords } from '../../src/language/browser.ts';
import { translator } from '../../src/language/translator.ts';
import { readLink } from '../../src/site/calculator/link.ts';
import { floorAfter } from '../../src/site/dice/floor.ts';
import { check } from '../formula/support.ts';

const inLanguage = <Result>(lang: string, work: () => Result) =>
  withWords(translator({ lang, words: {} }), work);

test.each([
  ['de', '1,5', false, '1.5'],
  ['de', '1.5', false, '1.5'],
  ['de', '1,250', false, '1.25'],
  ['de', '0.125', false, '0.125'],
  ['de', '-1.234,5', false, '-1234.5'],
  ['de', '1.234.567', false, '1234567'],
  ['de', '2.000', false, '2000'],
  ['de', '2,000', false, '2000'],
  ['de', '1.250', false, 'Meinst du 1250 oder 1,250?'],
  ['de', '1.250', true, '1250'],
  ['de', '1,250', true, '1250'],
  ['de', '1,5', true, 'Gib eine ganze Zahl ein.'],
  ['fr', '1\u202f234,5', false, '1234.5'],
  ['de-CH', '1.250', false, '1.25'],
  ['en', '1.250', false, '1.25'],
  ['en', '1,250', false, 'Enter 1250 or 1.250, whichever you mean.'],
])('in %s, a player’s %s (whole: %s) gives %s', (lang, text, whole, wanted) => {
  const input = { kind: 'number', name: 'n', label: 'N', default: '0', whole } as const;
  expect(Object.values(inLanguage(lang, () => readInput(input, text)))).toEqual([wanted]);
});

const { calculator } = check({
  inputs: { weight: { default: '1.125', decimals: 'yes' } },
  values: { load: 'min(weight * 1000.5, 2500.5)' },
});

test('results and the working have the language’s marks', () => {
  const [text, working] = inLanguage('de', () => {
    const { answer, explain } = evaluate(calculator);
    return [answer.text, explain().working[0].numbers];
  });
  expect([text, working]).toEqual(['1.125,56', 'min(1,13 × 1.000,5; 2.500,5)']);
});

test.each(['en', 'de', 'fr'])('a link means the same in %s', (lang) => {
  const valueOf = () => evaluate(calculator, readLink(calculator, '?weight=2.125').linked).inputs[0].value;
  expect(inLanguage(lang, valueOf)).toBe('2.125');
});

test('the least that dice can give is read in each language', () => {
  const after = [
    ' Schaden (mindestens 1)',
    ' dégâts, minimum 2.',
    ' de daño (mínimo 2)',
    ' danni, almeno 1',
    ' (mindestens 7)',
  ];
  expect(after.map(floorAfter)).toEqual([1, 2, 2, 1, undefined]);
});
