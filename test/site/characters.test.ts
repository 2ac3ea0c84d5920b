import { expect, test } from 'vitest';
import { loadEdition } from '../../src/edition/index.ts';
import { edit } from '../../src/site/character/changes.ts';
import { problemWith } from '../../src/site/character/figure-problem.ts';
import { matchImported } from '../../src/site/character/match.ts';
import { readFile } from '../../src/site/character/read-export.ts';
import {
  activeCharacter,
  figureOf,
  rosterFormat,
  type Character,
  type Roster,
} from '../../src/site/character/roster.ts';
import { sheetOf } from '../../src/site/character/sheet.ts';
import { decode } from '../../src/site/storage/format.ts';
import { makeCampaign, page } from '../support/campaign.ts';
import { checkout } from '../support/cli.ts';
import { stored } from './stored/index.ts';

const text = stored('characters-1');
const roster = decode(rosterFormat, text) as Roster;
const [aldric, brenna] = roster.characters;

test('version 1 opens', () => {
  expect(activeCharacter(roster)?.name).toBe('Brenna');
  expect(['AG', 'pc', 'PS', 'constructor'].map((from) => figureOf(aldric, from))).toEqual([
    '18',
    '9',
    '',
    '',
  ]);
});

test('an edit keeps other figures, and those that another tab has changed since', () => {
  const elsewhere = edit(brenna, { figures: { luck: '8' } })(roster);
  const { characters } = edit(brenna, { figures: { ps: '13' } })(elsewhere);
  expect(characters).toEqual([aldric, { ...brenna, figures: { ps: '13', swimmer: 'true', luck: '8' } }]);
});

const one = (name: string, figures: Character['figures'], id = 'new'): Character => ({ id, name, figures });

test.each([
  ['a copy', one('Aldric', { pc: '9', ps: '', ag: '18 ' }), aldric, true],
  ['a copy with a trailing space', one('aldric ', aldric.figures), aldric, true],
  ['one who has gained a figure here since', one('Aldric', { ag: '18' }), aldric, true],
  ['a namesake', one('Aldric', { ag: '21' }), aldric, false],
  ['one who was renamed', one('Sir Aldric', aldric.figures, '1'), aldric, false],
  ['a stranger with the same figures', one('Aldric 2', aldric.figures), undefined, false],
])('an import recognises %s', (_, imported, saved, isKnown) => {
  const [match] = matchImported([imported], roster.characters);
  expect([match.saved, match.isKnown]).toEqual([saved, isKnown]);
});

test('characters with no name are matched one to one, and a wholly blank one is left out', () => {
  const [weak, strong] = [one('', { ps: '5' }, 'a'), one(' ', { ps: '20' }, 'b')];
  const matches = matchImported([weak, strong, one('', { ps: '' })], [{ ...strong, id: 'c' }]);
  expect(matches.map(({ saved, isKnown }) => [saved?.id, isKnown])).toEqual([
    [undefined, false],
    ['c', true],
  ]);
});

test('a file that Notepad has saved reads the same', async () => {
  const file = new File([`\uFEFF${text.replaceAll('\n', '\r\n')}`], 'party.json');
  expect(await readFile(file)).toEqual(roster);
});

test.each([
  ['', 'is not a file of characters'],
  [text.slice(0, 80), 'is not a file of characters'],
  [stored('fight-1'), 'is not a file of characters'],
  [text.replace('"18"', '{}'), 'is not a file of characters'],
  [text + ' '.repeat(1_000_000), 'is not a file of characters'],
  [text.replace('"version": 1', '"version": 2'), 'comes from a newer version'],
])('bad file %# is refused by name', async (content, words) => {
  expect(await readFile(new File([content], 'party.json'))).toContain(`“party.json” ${words}`);
});

test('the sheet has one field for each figure, as wide as any calculator allows', async () => {
  const rule = (inputs: string) =>
    page(
      { title: inputs.slice(0, 1) },
      `\`\`\`calculator\ninputs:\n  ${inputs}\nvalues:\n  total: { formula: ${inputs[0]} }\n\`\`\``,
    );
  const root = makeCampaign({
    'campaign.yaml': 'title: Test\nglossary:\n  PC: [Player character, Perception]\n',
    'rules/a.md': rule('a: { label: Modified Perception, from: PC, min: 1, max: 30, default: 5 }'),
    'rules/b.md': rule('b: { label: Eyes, from: pc, min: 0, max: 20, default: 5 }'),
    'rules/c.md': rule('c: { label: You swim, from: swimmer, default: no }'),
    'rules/e.md': rule('e: { label: Strength, from: PS, min: 1, default: 5 }'),
  });
  const sheet = sheetOf(await loadEdition(root));
  expect(sheet.map((field) => ({ ...field, stricter: undefined }))).toEqual([
    { kind: 'number', name: 'pc', label: 'Perception (PC)', default: '', min: 0, max: 30, whole: true },
    { kind: 'number', name: 'ps', label: 'Strength (PS)', default: '', min: 1, whole: true },
    { kind: 'yes-no', name: 'swimmer', label: 'Swimmer', default: '' },
  ]);
  expect(['', '10', '25', '31'].map((figure) => problemWith(figure, sheet[0]))).toEqual([
    undefined,
    undefined,
    'The calculator “b” can’t use this. Enter a whole number from 0 to 20.',
    'Enter a whole number from 0 to 30.',
  ]);
});

test('every DragonQuest calculator takes whatever the sheet takes', async () => {
  expect(sheetOf(await loadEdition(checkout)).filter(({ stricter }) => stricter)).toEqual([]);
});
