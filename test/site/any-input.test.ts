import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { readDice } from '../../src/formula/dice-notation.ts';
import { throwHandful } from '../../src/formula/dice-throw.ts';
import { readTypedDice, writeFace } from '../../src/formula/pool/typed-dice.ts';
import { matchImported } from '../../src/site/character/match.ts';
import { rosterFormat } from '../../src/site/character/roster.ts';
import { decode, encode } from '../../src/site/storage/format.ts';
import * as questSheets from '../../src/site/tracker/dragonquest/characters.ts';
import { fightFormat as questFormat } from '../../src/site/tracker/dragonquest/format.ts';
import { promptOf as questPrompt } from '../../src/site/tracker/dragonquest/prompt.ts';
import { entryOf, followSheets } from '../../src/site/tracker/plain/characters.ts';
import { fightFormat } from '../../src/site/tracker/plain/fight.ts';
import { Order } from '../../src/site/tracker/plain/Order.tsx';
import { promptOf } from '../../src/site/tracker/plain/prompt.ts';
import { seeded } from '../support/random.ts';
import { stored } from './stored/index.ts';

const rounds = 1000;
const { below, pick } = seeded(29);
const unprintable = /undefined|NaN|Infinity|\[object/;

test('real dice are read back however they are parted, and anything else gets a sentence', () => {
  for (let round = 0; round < rounds; round++) {
    const dice = pick(['3d6', '2d10!', '4dF', '2d66', '4d6rr1kh3', '2d100', '2d6 + d8!!', '3d12ro<=2']);
    const handfuls = readDice(dice)!.terms;
    const thrown = handfuls.map((handful) => throwHandful(handful, () => below(1000) / 1000));
    const faces = thrown.flatMap((each, place) =>
      each.dice.map(({ face }) => writeFace(face, handfuls[place])),
    );
    const joint = pick([
      ' ',
      ',',
      ', ',
      '  ',
      '/',
      ';',
      '.',
      '\u00A0',
      ...(dice === '4dF' ? [''] : ['+', ' + ']),
    ]);
    const text = pick(['', ' ']) + faces.join(joint) + pick(['', ' ', ',']);
    expect(readTypedDice(text, handfuls).thrown, `${dice}: ${text}`).toEqual(thrown);

    const at = below(text.length + 1);
    const spoilt = text.slice(0, at) + pick([...'0719-+x½²😀(', '', '1e3', '９']) + text.slice(at + below(3));
    const read = readTypedDice(spoilt, handfuls);
    if (read.thrown)
      expect(readTypedDice(read.written.join(' '), handfuls).thrown, spoilt).toEqual(read.thrown);
    else expect(read.problem, spoilt).toMatch(/^(Enter|This throw) (?!.*(undefined|NaN)).*\.$/);
  }
});

/** A stored file with one or two of its values replaced, added or taken out. */
function damaged(text: string): string {
  const data = JSON.parse(text);
  for (let left = 1 + below(2); left > 0; left--) {
    const holders = [data];
    for (const holder of holders)
      holders.push(...Object.values(holder).filter((value) => value && typeof value === 'object'));
    const holder = pick(holders);
    const optional = Array.isArray(holder) ? [] : ['sheet', 'dice', 'hitPoints', 'rounds', 'out', 'ended'];
    const values = [
      undefined,
      null,
      '',
      'x',
      '2D',
      '12/0',
      -1,
      0.5,
      1e300,
      true,
      [],
      {},
      [{}],
      [null],
      { id: '1' },
    ];
    holder[pick([...Object.keys(holder), ...optional, '0'])] = pick(values);
  }
  return JSON.stringify(data);
}

const { characters } = decode(rosterFormat, stored('characters-1')) as typeof rosterFormat.empty;
const game = { initiative: '2D + AG', hitPoints: 'PC' };

test('damaged characters are refused whole, or can be matched, saved and sent to a fight', () => {
  for (let round = 0; round < rounds; round++) {
    const text = damaged(stored('characters-1'));
    const roster = decode(rosterFormat, text);
    if (typeof roster === 'string') continue;
    expect(decode(rosterFormat, encode(rosterFormat, roster)), text).toEqual(roster);
    matchImported(roster.characters, characters);
    for (const character of roster.characters)
      expect(entryOf(character, game).initiative ?? '', text).not.toMatch(unprintable);
  }
});

test('a damaged fight is refused whole, or can be shown and played on', () => {
  for (let round = 0; round < rounds; round++) {
    const text = damaged(stored('plain-fight-1'));
    const log = decode(fightFormat, text);
    if (typeof log === 'string') continue;
    let fight = followSheets(
      log.fight,
      characters.map((each) => entryOf(each, game)),
    );
    for (let turn = 0; turn < 3; turn++) {
      const { words, step } = promptOf(fight, () => 0.5);
      expect(words + render(h(Order, { fight, takeStep() {}, onOpen() {} })), text).not.toMatch(unprintable);
      fight = step?.()(fight) ?? fight;
    }
    expect(decode(fightFormat, encode(fightFormat, { fight, past: [] })), text).toBeTypeOf('object');
  }
});

test('so is DragonQuest’s', () => {
  for (let round = 0; round < rounds; round++) {
    const text = damaged(stored('fight-1'));
    const log = decode(questFormat, text);
    if (typeof log === 'string') continue;
    const fight = questSheets.followSheets(log.fight, characters.map(questSheets.entryOf));
    const { words, step } = questPrompt(fight);
    expect(words, text).not.toMatch(unprintable);
    expect(
      decode(questFormat, encode(questFormat, { fight: step?.()(fight) ?? fight, past: [] })),
      text,
    ).toBeTypeOf('object');
  }
});
