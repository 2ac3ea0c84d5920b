import { expect, test } from 'vitest';
import { termSplitter } from '../../src/edition/terms.ts';
import { nodesOf, treeOf } from './read.ts';

const glossary = {
  F: ['Farthing'],
  P: ['Penny'],
  A: ['Armour'],
  PC: ['Perception'],
  PS: ['Strength'],
  'Mil Sci': ['War'],
};
const settings = { 'campaign.yaml': `title: T\nglossary: ${JSON.stringify(glossary)}` };

test.each([
  ['It costs 5 P. Then 2F, or 1d6 P. Pay up.', ['P', 'F', 'P']],
  ['Each P is 4 F (P for short), and the PCs pay in P.', ['P', 'F', 'P', 'PCs', 'P']],
  ['Use PC. Mil Sci helps a PC’s friend, or a PC-led band.', ['PC', 'Mil Sci', 'PC', 'PC']],
  ['At 70°F, 70 °F, 70° F or 70ºF.', []],
  ['P.S. Bring rope. P.P.S. And oil, P. S. and R.I.P. too.', []],
  ['Ask John F. Kennedy, F. Scott or J. P. Morgan.', []],
  ['see Appendix F, play F# or F-sharp, and add P&P.', []],
  ['PS: bring a P-38. PS. And oil.', []],
  ['PS: 18 is enough, so use PS. Then rest.', ['PS', 'PS']],
  ['As the NPC said, read notes.PC or PC.txt.', []],
])('%j has the abbreviations %j', async (text, terms) => {
  const pieces = termSplitter(glossary)(text);
  expect(pieces.flatMap((piece) => piece.value ?? [])).toEqual(terms);
  expect(pieces.map((piece) => piece.value ?? piece).join('')).toBe(text);
  expect(nodesOf(await treeOf(text, settings), 'term').map(({ value }) => value)).toEqual(terms);
});

test('with no glossary, nothing is an abbreviation', () => {
  expect(termSplitter({})('5 P')).toEqual(['5 P']);
});
