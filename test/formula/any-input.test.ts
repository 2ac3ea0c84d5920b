import { expect, test } from 'vitest';
import { diceInProse, readDice } from '../../src/formula/dice-notation.ts';
import { throwDice } from '../../src/formula/dice-throw.ts';
import { totalsOf } from '../../src/formula/dice-totals.ts';
import { evaluate, throwRolls } from '../../src/formula/evaluate.ts';
import { seeded } from '../support/random.ts';
import { check, table } from './support.ts';

const atoms =
  'n n flag pick r roll w 0 1 2 3 -1 0.5 7 d4 2d6 3d4kh2 pool pool 2dF d4! 2d4ro1dl1 3d4cs>=3 d2x5 yes none "a" "3" r.x r.y r[pick] i t'.split(
    ' ',
  );
const signs = '+ + - * / ^ = ≠ < ≥ and or'.split(' ');
const calls =
  'if/3 if/2 if/5 min/2 max/3 clamp/3 floor/1 round/2 mod/2 number/1 number/2 text/2 chance/1 mean/1 dice/2 highest/2 lowest/1 showing/2 showing/3 count/2 above/2 below/1 position/1 per/1'.split(
    ' ',
  );
const noise = [...'()[].,;"\'%$@!~?:\\{}x ', 'not', 'd', '__proto__', '1e9', '½', '😀', '\n', '\u0000'];
const cells = ['1', '−2', '0', '1d4', '50%', '2 P', '3 per 0 ft', '1/0', '', '—', 'yes', '4–6', '1,000'];
const typings = [
  '',
  '1',
  '0',
  '-2',
  '2.5',
  'true',
  'x',
  'one',
  '1/0',
  '99999999999999999999',
  '<b>',
  '1 2 3',
  '+ -',
  '2,',
];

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
      rolls: { roll: 'd6', pool: pick(['3d4', '(n)d3rr1', 'if(flag, d2!, 2dFkh1) + r.x']) },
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
      [pick(['n', 'n', 'flag', 'r', 'roll', 'pool'])]: pick(typings),
    });
    const shown = JSON.stringify({ results, ...explain() }, (_, value) =>
      typeof value === 'number' || typeof value === 'bigint' ? String(value) : value,
    );
    expect(shown, context).not.toMatch(/undefined|NaN|Infinity|\[object/);
  }
  expect(compiled).toBeGreaterThan(300);
});

test('any run of dice signs gives a problem in words, or dice that prose and formulas agree on', () => {
  const { below, pick } = seeded(3);
  const heads = 'd4 2d3 3D2 2dF d66 0d6 d0 d1 d%'.split(' ');
  const pieces = [
    ...'k kh KL dh dl d r ro RR cs ! ! !! on i p x X × < <= > >= = != ≥ 0 1 1 2 2 3 99999 - + ( ) _ .'.split(
      ' ',
    ),
    ' ',
  ];
  let agreed = 0;
  for (let round = 0; round < 3000; round++) {
    const text = pick(heads) + Array.from({ length: below(5) }, () => pick(pieces)).join('');
    const { calculator, problems } = check({ values: { v: text } });
    for (const { message, fix } of problems)
      expect(`${message} ${fix}`, text).toMatch(/^(?!.*(undefined|NaN)).*\. .*[.?]$/s);
    const answer = calculator && evaluate(calculator).answer;
    const sum = `${text},`.match(diceInProse)?.[0] === text && readDice(text);
    if (!sum || !answer || answer.state === 'problem') continue;
    const totals = totalsOf(sum)!;
    const inFormula = answer.odds?.outcomes.map(([total]) => Number(String(total))) ?? [answer.value];
    expect(new Set(inFormula), text).toEqual(new Set(totals));
    expect(totals, text).toContain(throwDice(sum, () => below(1000) / 1000).total);
    agreed++;
  }
  expect(agreed).toBeGreaterThan(500);
});
