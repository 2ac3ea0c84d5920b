import { expect, test } from 'vitest';
import { loadEdition } from '../../src/edition/index.ts';
import { add, edit, newcomers, readFile } from '../../src/site/character/changes.ts';
import { activeCharacter, figureOf, rosterFormat, type Roster } from '../../src/site/character/roster.ts';
import { sheetOf } from '../../src/site/character/sheet.ts';
import { decode } from '../../src/site/storage/format.ts';
import { makeCampaign, page } from '../support/campaign.ts';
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

test('an import skips who is here already, and numbers a namesake', () => {
  const stronger = { ...brenna, id: '3', figures: { ps: '20' } };
  const arriving = newcomers([{ ...aldric, figures: { pc: '9', ps: '', ag: '18' } }, stronger], roster);
  expect(add(arriving)(roster)).toEqual({
    active: '2',
    characters: [aldric, brenna, { ...stronger, name: 'Brenna 2' }],
  });
});

test('a file that Notepad has saved reads the same', async () => {
  const file = new File([`\uFEFF${text.replaceAll('\n', '\r\n')}`], 'party.json');
  expect(await readFile(file)).toEqual(roster.characters);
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
  expect(sheetOf(await loadEdition(root))).toEqual([
    { kind: 'number', name: 'pc', label: 'Perception (PC)', default: '', min: 0, max: 30, whole: true },
    { kind: 'number', name: 'ps', label: 'Strength (PS)', default: '', min: 1, whole: true },
    { kind: 'yes-no', name: 'swimmer', label: 'Swimmer', default: '' },
  ]);
});
