import { describe, expect, test } from 'vitest';
import { readText } from '../../src/campaign/dialect/read.ts';
import { readPage } from '../../src/campaign/page-file.ts';
import { plainText } from '../../src/edition/text.ts';

function outcome(body: string) {
  const { page } = readPage('lore', 'content/lore/a.md', `---\ntitle: A\n---\n${body}\n`);
  const { problems, tree } = readText(page, { forGm: false, isPublished: () => false });
  return problems.length > 0 ? 'stops' : plainText(tree).includes('steals') ? 'published' : 'hidden';
}

/** Some text after a sentence of each length, wrapped at 60 columns: plain, in a quote and in a list. */
function wrappings(text: string) {
  return Array.from({ length: 50 }, (_, length) => {
    const lines = `Marta br${'e'.repeat(length)}ws. ${text}`.match(/\S.{0,59}(?= |$)/g)!;
    return [lines.join('\n'), `> ${lines.join('\n> ')}`, `- ${lines.join('\n  ')}`];
  }).flat();
}

describe('wherever the margin falls', () => {
  test.each([
    '**GM only:** she steals.',
    'DM notes: she steals.',
    'Top secret: she steals.',
    'Secret identity: she steals.',
    '*For the GM only:* she steals.',
    '**Not for players:** she steals.',
    "Don't tell the players that she steals.",
    'Nur für den Spielleiter: sie steals.',
    '[GM only: she steals]',
    'She steals. (GM only)',
    "She steals. Don't tell the players.",
    'GM: she is the one who steals.',
    '**GM:** You meet Marta. She steals.',
    'GM – she often steals.',
    'To the GM: she steals.',
    'Hidden agenda: she steals.',
    '**Identité secrète:** elle steals.',
    'They say || she often steals || at night.',
    "Don't tell the players that she steals. **GM only:** often.",
    'She sings (the rest is GM only).\n\nShe steals.',
    'Everything below this line is GM only.\n\nShe steals.',
  ])('%j is not published', (text) => {
    const [own, ...rest] = text.split('\n\n');
    const pages = wrappings(own!).map((wrapped) => [wrapped, ...rest].join('\n\n'));
    expect(pages.filter((body) => outcome(body) === 'published')).toEqual([]);
  });

  test.each([
    'The GM only rolls when she steals.',
    'A secret door is where she steals.',
    'GM: You see a girl who steals.',
    'GM: A girl steals a pie. What do you do?',
    'Private Hobb: "She steals!"',
  ])('%j is published', (text) => {
    expect(wrappings(text).filter((body) => outcome(body) !== 'published')).toEqual([]);
  });
});

describe('a line that was ended on purpose', () => {
  test.each([
    'Class: Loremaster\nBackground: She steals',
    'Class: loremaster\nBackground: she steals',
    '**Role:** GM\n**Notes:** she steals',
    'Cheers,\nYour GM\nNote: she steals.',
    '| A | B |\n| - | - |\n| Ann | Role: GM<br>Notes: she steals |',
    '**Class:** Loremaster **Background:** She steals',
    'Room: Private\nNotes: she steals',
    'Any questions? Send them\nto the GM: she steals them.',
    '**Next game:** Friday the third of May, at the inn. **GM:** Jerry\nShe steals dice.',
    'Anna || Fighter\nBen || She steals\nCara || Rogue',
    'if ready || waiting\nif she steals || hungry',
  ])('is published: %j', (body) => {
    expect(outcome(body)).toBe('published');
  });

  test.each([
    'My GM notes\nshe steals',
    '> A note for the GM\n> she steals',
    'Les notes du MJ\nelle steals',
    'Race: Human\nGM only: she steals',
    'Lives at the mill\nGM notes: she steals',
    '- Odo\n  GM only: she steals\n- Marta',
    '**DM\nNotes:** she steals',
  ])('is hidden: %j', (body) => {
    expect(outcome(body)).toBe('hidden');
  });

  test.each([
    'Reward: fifty gold pieces from the mayor, and free lodging\nfor you all at the inn.\nGM: she steals.',
    'Hidden: she steals, and she keeps her ledger under the floor\nof the mill. She will attack.',
  ])('excuses no note: %j', (body) => {
    expect(outcome(body)).toBe('stops');
  });
});

test.each([
  ['## Everything below is GM only\n\n1. Find her\n2. End the secret\n3. She steals', 'stops'],
  ['Everything below is GM only.\n\nShe lies. Above is secret.\n\nShe steals.', 'stops'],
  ['<!-- secret -->\nShe lies. The rest is GM only.\n\nShe steals.\n<!-- /secret -->', 'hidden'],
  ['She brews. Begin secret. She steals. End secret.', 'stops'],
  ['She steals. <Public>The rest is secret.</Public>', 'published'],
  ['She steals a trapdoor. Below is a secret.', 'published'],
  ['> [!letter]\n> She steals. The next part is secret. Burn this.', 'published'],
  ['She steals. Type `x. The rest is GM only.` to mark it.', 'published'],
])('a sentence in a paragraph neither starts nor ends a range: %j %s', (body, expected) => {
  expect(outcome(body)).toBe(expected);
});

test.each([
  '**GM<br>only:** she steals',
  '<b>Not for <br/> players:</b> she steals',
  '**GM\\\nonly:** she steals',
  'GM *only*: she steals',
  'GM&hairsp;only: she steals',
  '| Who | What |\n| - | - |\n| GM<br>only | She steals |',
  '## Marta<br>GM only\n\nShe steals.',
  ':::note Marta<br>GM only\nShe steals.\n:::',
  '> [!note] GM<br>only\n> She steals.',
  '> [!NOTE]\n> **For the GM\n> only:** Marta\n>\n> She steals.',
])('a label is read whatever parts its words: %j', (body) => {
  expect(outcome(body)).toBe('hidden');
});
