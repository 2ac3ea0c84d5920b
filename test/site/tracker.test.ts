import { expect, test } from 'vitest';
import { decode } from '../../src/site/storage/format.ts';
import { followSheets } from '../../src/site/tracker/dragonquest/characters.ts';
import { noFight, type Fight, type SheetEntry } from '../../src/site/tracker/dragonquest/fight.ts';
import { bonusesOf } from '../../src/site/tracker/dragonquest/initiative.ts';
import { fightFormat } from '../../src/site/tracker/dragonquest/format.ts';
import { editFigure, type Side } from '../../src/site/tracker/figures.ts';
import { recordStep, undo, type FightLog } from '../../src/site/tracker/log.ts';
import { orderOf } from '../../src/site/tracker/dragonquest/order.ts';
import { promptOf } from '../../src/site/tracker/dragonquest/prompt.ts';
import * as steps from '../../src/site/tracker/dragonquest/steps.ts';
import { stored } from './stored/index.ts';

const { editLeader, engage, next, nextTurn } = steps;
const after = (fight: Fight, ...taken: steps.Step[]) => taken.reduce((before, step) => step(before), fight);
const add = (name: string, side: Side, base: number) => steps.addFigure({ id: name, name, side, base });
const rolls = (ours: string, theirs: string) => [
  editLeader('ours', { roll: ours }),
  editLeader('theirs', { roll: theirs }),
];

/** The prompts from here to the end of the turn. */
function rest(fight: Fight): string[] {
  const { words, button } = promptOf(fight);
  return button === 'Next' ? [words.replace('Now: ', ''), ...rest(next(fight))] : [];
}

const melee = after(
  noFight,
  add('Aldric', 'ours', 25),
  add('Orc', 'theirs', 22),
  add('Scout', 'theirs', 30),
  add('Zyr', 'ours', 10),
  engage('Aldric', true),
  engage('Orc', true),
);
const rolled = after(melee, ...rolls('3', '3'));

test.each([
  [1, '6', '5', { ours: 2, theirs: 0 }],
  [0, '10', '1', { ours: 9, theirs: 0 }],
  [undefined, '1', '5', { ours: 0, theirs: 4 }],
  [2, '3', '5', { ours: 0, theirs: 0 }],
  [undefined, '6', '5', undefined],
  [0, '0', '1', { ours: 9, theirs: 0 }],
  [undefined, '0', '1', undefined],
  [1, '6', '', undefined],
  [1, '2.5', '1', undefined],
])('rank %s rolling %j against %j gives %j', (rank, ours, theirs, bonuses) => {
  expect(bonusesOf(after(melee, editLeader('ours', { rank }), ...rolls(ours, theirs)))).toEqual(bonuses);
});

test('engaged figures act first, and the bonus can change the order', () => {
  expect(rest(rolled)).toEqual(['Aldric', 'Orc', 'Scout', 'Zyr']);
  expect(rest(after(melee, ...rolls('1', '5')))).toEqual(['Orc', 'Aldric', 'Scout', 'Zyr']);
});

test('a tie is simultaneous, but only within a phase', () => {
  const tied = after(melee, ...rolls('1', '4'), editFigure('Zyr', { base: 25 }));
  expect(rest(tied)).toEqual(['Aldric and Orc, simultaneously', 'Scout', 'Zyr']);
  expect(orderOf(tied).map(({ simultaneous }) => simultaneous)).toEqual([true, true, false, false]);
});

test.each([
  ['facing', 'free attack at −20%'],
  ['fleeing', 'free attack, no penalty'],
] as const)('one that withdraws %s is in both phases, and is free next turn', (withdrawing, attack) => {
  const fight = after(rolled, editFigure('Aldric', { withdrawing }));
  expect(rest(fight)).toEqual(['Aldric', 'Orc', 'Scout', `Aldric (open to a ${attack})`, 'Zyr']);
  expect(rest(after(fight, nextTurn, ...rolls('3', '3')))).toEqual(['Orc', 'Scout', 'Aldric', 'Zyr']);
});

test('figures that meet while moving are engaged from the next turn', () => {
  const fight = after(rolled, next, next, engage('Zyr', true));
  expect(rest(fight)).toEqual(['Scout', 'Zyr']);
  expect(rest(after(fight, nextTurn, ...rolls('3', '3')))).toEqual(['Aldric', 'Orc', 'Zyr', 'Scout']);
});

test('one whose enemy falls after it has acted gets no second action', () => {
  const fight = after(rolled, next, editFigure('Orc', { out: true }), engage('Aldric', false));
  expect(rest(fight)).toEqual(['Scout', 'Zyr']);
});

test('rolling uses each leader’s own die, and keeps one that was typed', () => {
  const roll = steps.rollLeaders({ ours: 0.999, theirs: 0.999 });
  expect(after(melee, editLeader('ours', { rank: 0 }), roll).leaders).toEqual({
    ours: { rank: 0, roll: '10' },
    theirs: { roll: '5' },
  });
  expect(after(melee, editLeader('ours', { roll: '2' }), roll).leaders.ours.roll).toBe('2');
});

test('a withdrawal that has begun survives any change of the Engaged mark', () => {
  const begun = after(rolled, editFigure('Aldric', { withdrawing: 'facing' }), next);
  for (const fight of [
    after(begun, engage('Aldric', false)),
    after(begun, engage('Aldric', false), engage('Aldric', true)),
  ]) {
    expect(rest(fight)).toEqual(['Orc', 'Scout', 'Aldric (open to a free attack at −20%)', 'Zyr']);
  }
});

test('a rename never makes two of a name', () => {
  const names = after(
    melee,
    editFigure('Scout', { name: 'Orc' }),
    editFigure('Orc', { name: 'Orc' }),
  ).figures;
  expect(names.map(({ name }) => name)).toEqual(['Aldric', 'Orc', 'Orc 2', 'Zyr']);
});

test('a figure follows its sheet, and an edit in the tracker stands until the sheet changes', () => {
  const sheet = { id: '7', name: 'Aldric', base: 25 };
  const fight = after(melee, editFigure('Aldric', { sheet, base: 20 }));
  const baseWith = (...sheets: SheetEntry[]) => followSheets(fight, sheets).figures[0].base;
  expect([
    baseWith(sheet),
    baseWith({ ...sheet, base: 28 }),
    baseWith({ ...sheet, base: undefined }),
    baseWith(),
  ]).toEqual([20, 28, 20, 20]);
});

test('a step that changes nothing is not one to undo', () => {
  expect(recordStep(editFigure('Orc', { base: 22 }))({ fight: melee, past: [] }).past).toEqual([]);
});

test('a new fight keeps our side, and leaves the fallen out', () => {
  const fight = after(rolled, next, editFigure('Zyr', { out: true }), nextTurn, steps.newFight);
  expect(fight).toEqual(
    after(noFight, add('Aldric', 'ours', 25), add('Zyr', 'ours', 10), editFigure('Zyr', { out: true })),
  );
});

test('undo takes back a step, or all the typing in one field, up to fifty', () => {
  const type = (roll: string) => recordStep(editLeader('ours', { roll }), 'die');
  expect(undo(type('10')(type('1')({ fight: melee, past: [] })))).toEqual({ fight: melee, past: [] });
  const long = Array.from({ length: 60 }).reduce<FightLog>(
    (log) => recordStep(nextTurn)(log),
    fightFormat.empty,
  );
  expect([long.past.length, undo(long).fight.turn]).toEqual([50, 60]);
});

test('version 1 opens', () => {
  const log = decode(fightFormat, stored('fight-1')) as FightLog;
  expect(bonusesOf(log.fight)).toEqual({ ours: 2, theirs: 0 });
  expect(rest(log.fight)).toEqual(['Orc', 'Aldric (open to a free attack, no penalty)']);
  expect(undo(log).fight).toEqual(noFight);
});

test.each([
  ['"theirs",', '"neutral",'],
  ['22', '"22"'],
  ['"leaders"', '"chiefs"'],
  ['"fleeing"', '"flying"'],
])('a fight with %s changed to %s is unreadable', (good, bad) => {
  expect(decode(fightFormat, stored('fight-1').replace(good, bad))).toBe('unreadable');
});
