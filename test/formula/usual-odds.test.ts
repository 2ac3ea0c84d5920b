import { expect, test } from 'vitest';
import type { Histogram } from '../../src/formula/evaluation.ts';
import { evaluate } from '../../src/formula/evaluate.ts';
import { compile, table } from './support.ts';

const effects = table('effects', 'Total | Result', '7 or less | Miss', '8+ | Hit');

test.each([
  ['band(effects, total).result', 'Total', 'Miss 41.67%, Hit 58.33%'],
  ['band(effects, roll + 1)', 'Roll', '7 or less 41.67%, 8+ 58.33%'],
  ['if(total > 12, "Boon", total > 7, "Hit", "Miss")', 'Total', 'Miss 41.67%, Hit 55.56%, Boon 2.78%'],
  ['if(total > d12, "Hit", "Miss")', 'Result', ''],
])('unasked, %s draws the odds of %s', (result, across, key) => {
  const calculator = compile({ rolls: { roll: '2d6' }, values: { total: 'roll + 1', result } }, effects);
  const { label, bands } = evaluate(calculator).explain().chart as Histogram;
  expect([label, bands.map((band) => `${band.label} ${band.text}`).join(', ')]).toEqual([across, key]);
});
