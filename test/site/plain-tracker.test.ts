import { describe, expect, test } from 'vitest';
import { formatProblem } from '../../src/base/problems.ts';
import { checkFolder, loadEdition } from '../../src/edition/index.ts';
import { withValues } from '../../src/formula/sheet-sum.ts';
import { problemWith } from '../../src/site/character/figure-problem.ts';
import { sheetOf } from '../../src/site/character/sheet.ts';
import { decode } from '../../src/site/storage/format.ts';
import { editFigure, removeFigure } from '../../src/site/tracker/figures.ts';
import { entryOf, followSheets, usualDice } from '../../src/site/tracker/plain/characters.ts';
import { fightFormat, noFight, type Fight } from '../../src/site/tracker/plain/fight.ts';
import { healthOf } from '../../src/site/tracker/plain/labels.ts';
import { promptOf } from '../../src/site/tracker/plain/prompt.ts';
import {
  withUsualDice,
  addFigure,
  afflict,
  hurt,
  initiativeFrom,
  newFight,
  type Step,
} from '../../src/site/tracker/plain/steps.ts';
import { amountIn, pointsRange } from '../../src/site/tracker/plain/amounts.ts';
import { makeCampaign, page } from '../support/campaign.ts';
import { stored } from './stored/index.ts';

const after = (fight: Fight, ...steps: Step[]) => steps.reduce((before, step) => step(before), fight);
const add = (name: string, typed: string, more = {}) =>
  addFigure({ id: name, name, side: name === 'Mira' ? 'ours' : 'theirs', ...initiativeFrom(typed), ...more });
/** The big button, with every die showing its middle. */
const tap: Step = (fight) => promptOf(fight, () => 0.5).step()(fight);
const prompts = (fight: Fight, count: number): string[] =>
  count === 0 ? [] : [promptOf(fight).words, ...prompts(tap(fight), count - 1)];

const ready = after(noFight, add('Orc', 'd20+1'), add('Mira', '15', { hitPoints: 20 }), add('Rat', '12'));
const begun = tap(ready);

test('dice are rolled, typed numbers kept, and ties go in the order added', () => {
  expect(prompts(ready, 5)).toEqual([
    'Round 1: type what players rolled, and roll the rest.',
    ...['Mira', 'Orc', 'Rat', 'Mira'].map((name) => `Now: ${name}`),
  ]);
  expect(after(begun, tap, tap, tap).round).toBe(2);
  expect(prompts(after(ready, editFigure('Orc', { initiative: '15.5' }), tap), 1)).toEqual(['Now: Orc']);
  expect(prompts({ ...begun, lowestFirst: true }, 3)).toEqual(['Now: Orc', 'Now: Rat', 'Now: Mira']);
});

test('what is no number never becomes one', () => {
  const prompt = promptOf(after(ready, editFigure('Orc', { initiative: '1x' })));
  expect([prompt.words, prompt.step]).toEqual(['Give Orc a number for initiative.', undefined]);
});

test('rolling every round clears only what dice gave', () => {
  const second = after({ ...begun, rollsEachRound: true }, tap, tap, tap);
  expect(second).toMatchObject({
    round: 2,
    isUnderWay: false,
    figures: [{ initiative: '' }, { initiative: '15' }, {}],
  });
});

test('a latecomer takes its place, and nobody loses a turn when others leave or wait', () => {
  const second = tap(begun);
  expect(prompts(after(second, add('Hawk', '20'), add('Slug', '1')), 4).join()).toBe(
    'Now: Orc,Now: Rat,Now: Slug,Now: Hawk',
  );
  expect(prompts(after(second, removeFigure('Orc')), 2).join()).toBe('Now: Rat,Now: Mira');
  expect(prompts(after(begun, editFigure('Mira', { initiative: '2' })), 3).join()).toBe(
    'Now: Orc,Now: Rat,Now: Mira',
  );
  expect(prompts(after(second, tap, editFigure('Rat', { out: true })), 2).join()).toBe(
    'Round 1 is over.,Now: Mira',
  );
});

test("a condition lasts that many of its bearer's turns, not counting one that has begun", () => {
  const fight = after(
    begun,
    afflict('Orc', { name: 'Dazed', rounds: 1 }),
    afflict('Mira', { name: 'Haste', rounds: 1 }),
    afflict('Rat', { name: 'Wet' }),
  );
  expect(prompts(fight, 5)).toEqual([
    'Now: Mira',
    'Now: Orc',
    'Orc: Dazed has ended. Now: Rat',
    'Now: Mira',
    'Mira: Haste has ended. Now: Orc',
  ]);
  expect(after(fight, ...Array(9).fill(tap)).figures[2].conditions).toEqual([{ name: 'Wet' }]);
  expect(prompts(after(fight, editFigure('Orc', { out: true })), 3)[2]).toBe(
    'Orc: Dazed has ended. Now: Mira',
  );
});

test('hit points stay between 0 and full, and damage is counted where hit points are unknown', () => {
  const health = (...steps: Step[]) => {
    const fight = after(begun, ...steps);
    return fight.figures.map((figure) => healthOf(figure, fight));
  };
  const belowZero: Step = (fight) => ({ ...fight, goesBelowZero: true });
  expect(health(hurt('Mira', 23), hurt('Orc', 4))).toEqual(['−4', '0/20', 'Unhurt']);
  expect(health(hurt('Mira', 23), hurt('Mira', -5))[1]).toBe('5/20');
  expect(health(hurt('Mira', 15), editFigure('Mira', { hitPoints: 10 }), hurt('Mira', -1))[1]).toBe('1/10');
  expect(health(belowZero, hurt('Mira', 23), hurt('Mira', -1))[1]).toBe('−2/20');
  expect(health(hurt('Mira', 3), hurt('Mira', -9))[1]).toBe('20/20');
  expect(after(begun, hurt('Mira', 3), tap, newFight)).toMatchObject({
    round: 1,
    figures: [{ name: 'Mira', damage: 3, acted: false }],
  });
});

test("a stored fight opens, and DragonQuest's is kept apart", () => {
  const { fight } = decode(fightFormat, stored('plain-fight-1'));
  expect(prompts(fight, 2)).toEqual(['Now: Orc', 'Orc: Prone has ended. Now: Mira']);
  expect(decode(fightFormat, stored('fight-1'))).toBe('unreadable');
  expect(fightFormat.name).not.toBe(JSON.parse(stored('fight-1')).questcrier);
});

test('a new figure takes its numbers as a stat block gives them', () => {
  expect(['', '+2', '−1', '2', 'd8'].map((typed) => withUsualDice(typed, 'd20+1'))).toEqual([
    'd20+1',
    'd20+3',
    'd20',
    '2',
    'd8',
  ]);
  expect(withUsualDice('+2')).toBe('+2');
  expect(amountIn('15 (2d8 + 6)', pointsRange)).toBe(15);
});

describe('the sheet', () => {
  const game = { initiative: 'd20 + Dex', hitPoints: 'HP' };
  const mira = (figures: Record<string, string>) => entryOf({ id: 'm', name: 'Mira', figures }, game);
  const campaign = (settings: string, files = {}) =>
    makeCampaign({ 'campaign.yaml': `title: T\n${settings}\n`, ...files });

  test.each([
    ['d20 + Dex', '+3', 'd20+3'],
    ['d20+Dex-1', '−2', 'd20-3'],
    ['2d6 - Load', '-1', '2d6+1'],
    ['DEX', '65', '65'],
    ['Hand-eye + 1', 'd8', 'd8+1'],
    ['d20 + Dex', '', undefined],
    ['d20 + Dex', 'quick', undefined],
  ])('%s with %j is %s', (sum, value, expected) => {
    expect(withValues(sum, () => value)).toBe(expected);
  });

  test('gives a figure its dice and hit points, and later changes too', () => {
    const sheet = mira({ dex: '3', hp: '20' });
    const fight = after(noFight, add('Mira', sheet.initiative, { sheet, hitPoints: 20 }), tap);
    const [followed] = followSheets(fight, [mira({ dex: '4', hp: '26' })]).figures;
    expect(followed).toMatchObject({ dice: 'd20+4', initiative: '14', hitPoints: 26 });
    expect([usualDice(game), usualDice({ ...game, initiative: 'DEX' })]).toEqual(['d20', undefined]);
  });

  test('may give hit points as what is left of them', () => {
    const sheet = mira({ hp: '12 / 20' });
    const fight = after(noFight, add('Mira', '3', { sheet, hitPoints: sheet.hitPoints }));
    const health = (hp: string) =>
      healthOf(followSheets(after(fight, hurt('Mira', 1)), [mira({ hp })]).figures[0], fight);
    expect(['12/20', '15/22', '/20'].map(health)).toEqual(['11/20', '15/22', '11/20']);
  });

  test("has the campaign's fields in order, and then the calculators' others", async () => {
    const calculator =
      'inputs:\n  a: { from: luck, min: 0, max: 9 }\n  b: { from: dex, min: 0, max: 5 }\n  c: { from: Age }\nvalues:\n  d: { formula: a + b + c }';
    const rule = { 'rules/a.mdx': page({ title: 'A' }, `\`\`\`calculator\n${calculator}\n\`\`\``) };
    const fields =
      'character:\n  - Notes\n  - { name: Class, options: "Thief, Witch" }\n  - { name: Dex, label: Bonus, min: -5, max: 10 }\n  - Luck';
    const sheet = sheetOf(await loadEdition(campaign(fields, rule)));
    expect(sheet).toMatchObject([
      { label: 'Notes', isText: true },
      { label: 'Class', kind: 'choice' },
      { name: 'dex', label: 'Bonus', min: -5, max: 10 },
      { label: 'Luck', min: 0, max: 9 },
      { label: 'Age' },
    ]);
    expect(problemWith('7', sheet[2])).toMatch(/calculator “A” can’t use this/);
  });

  test.each([
    ['tracker: Plain', 'plain'],
    ['tracker: true', true],
    ['tracker: off', false],
    ['', false],
  ])('%j', async (settings, tracker) => {
    expect((await loadEdition(campaign(settings))).config.tracker).toBe(tracker);
  });

  test.each([
    ['tracker: plan', /:2:1 .*can't be "plan"/],
    ['character: Dex, HP\ninitiative: d20 + Dx', /:3:1 .*"Dx".*\n.*Did you mean "Dex"/],
    ['hitPoints: Wounds', /:2:1 .*"Wounds"/],
    ['character: [Dex, dex]', /:2:.*"dex" twice/],
    ['character: [{ name: Dex, min: low }]', /"min" must be a number/],
  ])('%j is refused', async (settings, expected) => {
    expect((await checkFolder(campaign(settings))).map(formatProblem)).toEqual([
      expect.stringMatching(expected),
    ]);
  });
});
