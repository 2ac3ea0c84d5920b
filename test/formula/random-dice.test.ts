import { expect, test } from 'vitest';
import { readDice } from '../../src/formula/dice-notation.ts';
import { throwDice } from '../../src/formula/dice-throw.ts';
import { evaluate, throwRolls } from '../../src/formula/evaluate.ts';
import { seeded } from '../support/random.ts';
import { add, everyThrow, totalOf, type Handful } from './brute-force.ts';
import { compile } from './support.ts';

const { below, pick } = seeded(11);
const upTo = (sides: number) => Array.from({ length: sides }, (_, place) => place + 1);
const d66 = upTo(6).flatMap((tens) => upTo(6).map((units) => tens * 10 + units));

/** A random handful, both as it is written and as the brute force takes it. */
function randomHandful(mayExplode = true): [string, Handful] {
  const [sides, faces] = pick<[string, number[]]>([
    ...[2, 3, 4, 6, 6].map((each): [string, number[]] => [String(each), upTo(each)]),
    ['F', [-1, 0, 1]],
    ['66', d66],
  ]);
  const explodes = mayExplode && below(3) === 0;
  const handful: Handful = { count: 1 + below(sides === '66' ? 2 : explodes ? 3 : 4), faces, selections: [] };
  let text = `${handful.count}d${sides}`;
  if (below(3) === 0) {
    const most = faces[below(faces.length - 2)];
    handful.once = faces.length === 2 || below(2) === 0;
    handful.rerolls = faces.filter((face) => face <= most);
    text += `${handful.once ? 'ro' : 'rr'}<=${most}`;
  }
  if (explodes) {
    const face = below(3) ? faces.at(-1)! : pick(faces);
    handful.explodes = [face];
    handful.adds = handful.count < 3 && faces.length > 2 && sides !== '66' && below(3) === 0;
    text += (handful.adds ? '!!' : '!') + (face === faces.at(-1) ? '' : `on=${face}`);
  }
  for (let left = pick([0, 0, 1, 1, 2]); left > 0; left--) {
    const many = 1 + below(3);
    const [name, select] = pick<[string, Handful['selections'][number]]>([
      ['kh', (dice) => dice.slice(-many)],
      ['kl', (dice) => dice.slice(0, many)],
      ['dh', (dice) => dice.slice(0, -many)],
      ['dl', (dice) => dice.slice(many)],
    ]);
    handful.selections.push(select);
    text += name + many;
  }
  if (!handful.adds && below(4) === 0) {
    const least = pick(faces);
    handful.successes = faces.filter((face) => face >= least);
    text += `cs>=${least}`;
  }
  return [below(2) ? text : text.toUpperCase(), handful];
}

type Term = [text: string, value: (dice: number[], total: number) => number];

function randomTerm(faces: number[], depth: number): Term {
  if (depth === 0) {
    const [from, to] = [pick(faces), pick(faces)].sort((a, b) => a - b);
    return pick<Term>([
      ['pool', (_, total) => total],
      [`showing(pool, ${from})`, (dice) => dice.filter((die) => die === from).length],
      [`showing(pool, ${from}, ${to})`, (dice) => dice.filter((die) => die >= from && die <= to).length],
      ['highest(pool)', (dice) => dice.at(-1) ?? 0],
      ['lowest(pool)', (dice) => dice[0] ?? 0],
      ['highest(pool, 2)', (dice) => add(dice.slice(-2))],
      ['lowest(pool, 2)', (dice) => add(dice.slice(0, 2))],
      ['best', (dice) => dice.at(-1) ?? 0],
      ['showing(pool, best)', (dice) => dice.filter((die) => die === dice.at(-1)).length],
    ]);
  }
  const [[a, first], [b, second], [c, third]] = [0, 0, 0].map(() => randomTerm(faces, below(depth)));
  return pick<Term>([
    [`(${a} - ${b})`, (...thrown) => first(...thrown) - second(...thrown)],
    [`(${a} x 2 + ${b})`, (...thrown) => first(...thrown) * 2 + second(...thrown)],
    [`max(${a}, ${b})`, (...thrown) => Math.max(first(...thrown), second(...thrown))],
    [`if(${a} > 1, ${b}, ${c})`, (...thrown) => (first(...thrown) > 1 ? second : third)(...thrown)],
  ]);
}

function expectOdds(
  dice: string,
  [text, value]: Term,
  throws: [dice: number[], total: number, chance: number][],
) {
  const values = { mean: `mean(${text})`, chance: `chance(${text} >= 3)`, value: text };
  const calculator = compile({ rolls: { pool: dice }, working: { best: 'highest(pool)' }, values });
  const [mean, chance] = evaluate(calculator).results;
  const average = (of: (number: number) => number) =>
    add(throws.map(([each, total, share]) => share * of(value(each, total))));
  const context = `${text} of ${dice}: ${mean.text}, ${chance.text}`;
  expect(mean.value ?? NaN, context).toBeCloseTo(average(Number), 9);
  expect(chance.value ?? NaN, context).toBeCloseTo(
    average((number) => (number >= 3 ? 100 : 0)),
    9,
  );

  // What Roll writes in the box is read back as a throw that the dice can make.
  const typed = throwRolls(calculator, {}, () => below(1000) / 1000);
  const thrown = evaluate(calculator, typed).results[2].value;
  expect(
    throws.map(([each, total]) => value(each, total) + 0),
    `${context} after ${typed['pool']}`,
  ).toContain(thrown);
}

test('any formula of a pool has the odds that listing every throw gives', () => {
  for (let round = 0; round < 250; round++) {
    const [text, handful] = randomHandful();
    const throws = everyThrow(handful).map(([dice, chance]): [number[], number, number] => [
      dice,
      totalOf(handful, dice),
      chance,
    ]);
    expectOdds(text, randomTerm(handful.faces, below(handful.adds ? 2 : 3)), throws);
  }
});

test('so has a pool of two handfuls', () => {
  for (let round = 0; round < 60; round++) {
    const [[a, first], [b, second]] = [randomHandful(), randomHandful(false)];
    if (first.adds || (a + b).includes('66')) continue;
    const others = everyThrow(second);
    const throws = everyThrow(first).flatMap(([dice, chance]) =>
      others.map(([more, share]): [number[], number, number] => [
        [...dice, ...more].sort((x, y) => x - y),
        totalOf(first, dice) + totalOf(second, more) + 1,
        chance * share,
      ]),
    );
    expectOdds(`${a} + ${b} + 1`, randomTerm(first.faces, below(2)), throws);
  }
});

test('dice in a formula have those odds, and dice in prose fall by them', () => {
  const tries = 500;
  for (let round = 0; round < 100; round++) {
    const [text, handful] = randomHandful();
    const totals = everyThrow(handful).map(([dice, chance]) => [10 * totalOf(handful, dice), chance]);
    const mean = add(totals.map(([total, chance]) => total * chance));
    expect(evaluate(compile({ values: { mean: `mean(${text}x10)` } })).answer.value ?? NaN, text).toBeCloseTo(
      mean,
      9,
    );

    const sum = readDice(`${text}x10`)!;
    const thrown = add(upTo(tries).map(() => throwDice(sum, () => below(1e6) / 1e6).total)) / tries;
    const deviation = Math.sqrt(add(totals.map(([total, chance]) => (total - mean) ** 2 * chance)) / tries);
    expect(Math.abs(thrown - mean), text).toBeLessThanOrEqual(5 * deviation + 1e-9);
  }
});
