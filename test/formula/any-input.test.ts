import { expect, test } from 'vitest';
import { evaluate, throwRolls } from '../../src/formula/evaluate.ts';
import { seeded } from '../support/random.ts';
import { check, table } from './support.ts';

const atoms =
  'n n flag pick r roll w 0 1 2 3 -1 0.5 7 d4 2d6 3d4kh2 yes none "a" "3" r.x r.y r[pick] i t'.split(' ');
const signs = '+ + - * / ^ = ≠ < ≥ and or'.split(' ');
const calls =
  'if/3 if/2 if/5 min/2 max/3 clamp/3 floor/1 round/2 mod/2 number/1 number/2 text/2 chance/1 mean/1 dice/2 highest/2 lowest/1 count/2 above/2 below/1 position/1 per/1'.split(
    ' ',
  );
const noise = [...'()[].,;"\'%$@!~?:\\{}x ', 'not', 'd', '__proto__', '1e9', '½', '😀', '\n', '\u0000'];
const cells = ['1', '−2', '0', '1d4', '50%', '2 P', '3 per 0 ft', '1/0', '', '—', 'yes', '4–6', '1,000'];
const typings = ['', '1', '0', '-2', '2.5', 'true', 'x', 'one', '1/0', '99999999999999999999', '<b>'];

test('any formula gives a located problem, or a calculator that answers any input', () => {
  const { below, pick } = seeded(7);
  const some = (count: number, depth: number) =>
    Array.from({ length: count }, () => formula(below(depth))).join(', ');
  const formula = (depth: number): string => {
    if (depth === 0) return pick(atoms);
    const [name, count] = pick(calls).split('/');
    return pick([
      () => `(${some(1, depth)} ${pick(signs)} ${some(1, depth)})`,
      () => `${name}(${some(Number(count), depth)})`,
      () => `${pick(['sum', 'product'])}(i, ${some(3, depth)})`,
      () => `${pick(['band', 'row'])}(t, ${some(1, depth)})${pick(['', '.x'])}`,
      () => `${pick(['not ', '-'])}${some(1, depth)}`,
    ])();
  };
  const spoil = (text: string) => {
    const at = below(text.length + 1);
    return below(5) ? text : text.slice(0, at) + pick(noise) + text.slice(at + below(2));
  };

  let compiled = 0;
  for (let round = 0; round < 3000; round++) {
    const block = {
      inputs: { n: { decimals: 'yes' }, flag: 'no', pick: { options: ['x', 'y'] }, r: { row: 't' } },
      rolls: { roll: 'd6' },
      working: { w: 'roll + d2' },
      values: { v: spoil(formula(1 + below(3))) },
      odds: below(8) ? undefined : { of: formula(below(2)), by: formula(below(2)) },
    };
    const rows = ['1–2', '3+'].map((name) => `${name} | ${pick(cells)} | ${pick(cells)}`);
    const { calculator, problems } = check(block, table('t', 'Roll | X | Y', ...rows));
    const context = JSON.stringify([block.values, block.odds, rows]);
    expect(problems.length > 0, context).toBe(!calculator);
    for (const { line, message, fix } of problems)
      expect(`${line} ${message} ${fix}`, context).toMatch(/^[1-9](?!.*undefined).*\.\W* .*[.?]$/s);
    if (!calculator) continue;
    compiled++;
    const typed = below(2) ? throwRolls(calculator, {}, () => 0.5) : {};
    const { results, explain } = evaluate(calculator, {
      ...typed,
      [pick(['n', 'n', 'flag', 'r', 'roll'])]: pick(typings),
    });
    const shown = JSON.stringify({ results, ...explain() }, (_, value) =>
      typeof value === 'number' || typeof value === 'bigint' ? String(value) : value,
    );
    expect(shown, context).not.toMatch(/undefined|NaN|Infinity|\[object/);
  }
  expect(compiled).toBeGreaterThan(300);
});
