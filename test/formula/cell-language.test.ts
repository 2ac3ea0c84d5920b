import { expect, test } from 'vitest';
import { readBand } from '../../src/campaign/calculator/band.ts';
import { cellLanguage } from '../../src/campaign/calculator/cell-language.ts';
import { readDice, readKnownDice } from '../../src/formula/dice-notation.ts';
import { nodesOf, problemsOf, treeOf } from '../edition/read.ts';
import { page } from '../support/campaign.ts';

/** The problems of a calculator that should make `total` of two cells. */
function adding(lang: string, cells: string[], total: number) {
  const table = `<Table name="loads">\n\n| Item | Load |\n| - | - |\n| a | ${cells[0]} |\n| b | ${cells[1]} |\n\n</Table>`;
  const calculator = `inputs:\n  item: { row: loads }\nvalues:\n  load: item.load + row(loads, "b").load\nexamples:\n  - given: { item: a }\n    expect: { load: ${total} }`;
  return problemsOf({
    'campaign.yaml': `title: A\nlang: ${lang}\n`,
    'rules/a.md': page({ title: 'A' }, `${table}\n\n\`\`\`calculator\n${calculator}\n\`\`\``),
  });
}

test.each([
  ['de', ['1,5', '0,125'], 1.625],
  ['de', ['5,000 m', '1 m'], 5001],
  ['de', ['1.250,5 kg', '1.000.000 kg'], 1001250.5],
  ['de', ['1 Runde', '3 Runden'], 4],
  ['de', ['−3 pro 4 Felder', '1.5'], -1.5],
  ['fr', ['1\u202F250,5', '1,2550'], 1251.755],
  ['it', ['1 giorno', '2,5 giorni'], 3.5],
  ['en', ['1,250', '1.250'], 1251.25],
  ['es-MX', ['1,250', '1.250'], 1251.25],
])('in %s, %j come to %d', async (lang, cells, total) => {
  expect(await adding(lang, cells, total)).toEqual([]);
});

const problemsWith = (lang: string, body: string) =>
  problemsOf({
    'campaign.yaml': `title: A\nlang: ${lang}\ncoins: [{ name: Credit, symbol: Cr }]\n`,
    'rules/a.md': page({ title: 'A' }, body),
  });
const expecting = (formula: string, value: number) =>
  `\`\`\`calculator\ninputs: { w4: 10, n: 2 }\nvalues:\n  a: ${formula}\nexamples: [{ expect: { a: ${value} } }]\n\`\`\``;

test.each([
  ['mean(2W6 + 1)', 8],
  ['mean(W20 + d4)', 13],
  ['mean((n)w6 + n W6)', 14],
  ['mean(2W20kh1 + 4WF)', 13.825],
  ['mean(2W + W6xW6)', 19.25],
  ['mean(W4 + W6)', 13.5],
])('%s is dice in German alone, but for a name of its own', async (formula, value) => {
  expect(await problemsWith('de', expecting(formula, value))).toEqual([]);
  expect(await problemsWith('en', expecting(formula, value))).toHaveLength(1);
});

test.each([
  ['en', '3D', '2D+1', 18.5],
  ['de', '3W', '2W − 1', 16.5],
  ['en', '3D', '2D', 5],
  ['en', '2d6 − 1', 'd4 - 1', 7.5],
  ['en', 'Cr1,200', 'Cr 50 a ton', 1250],
])('in %s, the cells %s and %s average %d', async (lang, first, second, value) => {
  const table = `<Table name="t">\n\n| A | B |\n|-|-|\n| a | ${first} |\n| b | ${second} |\n\n</Table>\n\n`;
  const formula = 'mean(row(t, "a").b + row(t, "b").b)';
  expect(await problemsWith(lang, table + expecting(formula, value))).toEqual([]);
});

test('dice without their sides roll in prose only where they cannot be dimensions', async () => {
  const text =
    'Roll 2D, take 3D+2 or 4D damage, and pay 1D x 100. A 3D map, 2D+3D art, 2D-3D, 1D x 1D, seat 12D.';
  const dice = nodesOf(await treeOf(text), 'dice').map(({ value }) => value);
  expect(dice).toEqual(['2D', '3D+2', '4D', '1D x 100']);
  expect(dice.map(readKnownDice)).toEqual(['2D6', '3D6+2', '4D6', '1D6 x 100'].map(readDice));
});

test('German dice roll in a German campaign alone', async () => {
  const diceIn = async (lang: string) =>
    nodesOf(
      await treeOf('Erst 2W6+1, dann W20 oder 1d4.', { 'campaign.yaml': `title: A\nlang: ${lang}` }),
      'dice',
    ).map(({ value }) => value);
  expect(await diceIn('de')).toEqual(['2W6+1', 'W20', '1d4']);
  expect(await diceIn('en')).toEqual(['1d4']);
  expect(readDice('2W6+1')).toEqual(readDice('2d6+1'));
  expect(cellLanguage('de').inEnglish('2W6 + w4', 'number')).toBe('2d6 + d4');
});

test.each([
  ['de', '1,250', 'Write 1250 or 1 250 for thousands, or 1,25 for decimals.'],
  ['es', '1.250 kg', 'Write 1250 or 1 250 for thousands, or 1,25 for decimals.'],
  ['it', '2.000', 'Write 2000 or 2 000 for thousands, or 2 for decimals.'],
  ['pt-BR', '1,255', 'Write 1255 or 1 255 for thousands, or 1,2550 for decimals.'],
  ['fr', '10,500', 'Write 10500 or 10 500 for thousands, or 10,5 for decimals.'],
])('in %s, %s stops the build at its row', async (lang, cell, fix) => {
  expect(await adding(lang, [cell, '1'], 0)).toEqual([
    expect.stringMatching(new RegExp(`^content/rules/a.md:9:[^]*${fix}`)),
  ]);
});

test.each([
  ['de', '3 oder weniger|bis 3|höchstens 3', '3 or less'],
  ['de', 'ab 9|9 und mehr|nicht unter 9', '9+'],
  ['de', '4 bis 6|von 4 bis 6|zwischen 4 und 6', '4–6'],
  ['de', 'über 2,5 m', 'over 2.5'],
  ['fr', '3 ou moins|jusqu’à 3', '3 or less'],
  ['fr', 'de 4 à 5|4 ou 5', '4–5'],
  ['fr', 'moins de 0', 'below 0'],
  ['es', '9 o más|desde 9', '9+'],
  ['es', 'de 4 a 6|entre 4 y 6', '4–6'],
  ['it', '3 o meno|fino a 3', '3 or less'],
  ['it', 'da 4 a 6', '4–6'],
  ['it', 'oltre 40|più di 40', 'above 40'],
])('in %s, each of %s is the band %s', (lang, cells, english) => {
  for (const cell of cells.split('|'))
    expect(readBand(cellLanguage(lang).inEnglish(cell, 'band')), cell).toEqual(readBand(english));
});
