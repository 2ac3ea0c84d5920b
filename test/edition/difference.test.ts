import { describe, expect, test } from 'vitest';
import { loadEdition } from '../../src/edition/index.ts';
import { compareVersions } from '../../src/edition/views/difference/index.ts';
import { compareWords } from '../../src/edition/views/difference/words.ts';
import { makeCampaign, page } from '../support/campaign.ts';
import { seeded } from '../support/random.ts';

const marked = (words) =>
  words.map(({ fate, text }) => ({ kept: text, added: `{${text}}`, removed: `[${text}]` })[fate]).join('');

/** The difference as lines of text, with [removed] and {added} words. */
async function changes(before, after, title = 'Fords') {
  const { rules } = await loadEdition(
    makeCampaign({
      'issues/2.mdx': page({ title: 'Two' }),
      'rules/ford.mdx': page({ title: 'Fords' }, before),
      'rules/ford-2.mdx': page({ title, revises: 'ford', issue: '2' }, after),
    }),
  );
  return compareVersions(...rules[0].versions).flatMap((part) => {
    if (part.kind !== 'table') return part.words ? marked(part.words) : '…';
    return [{ cells: part.head }, ...part.rows].map((row) => row.cells?.map(marked).join('|') ?? row);
  });
}

describe('words', () => {
  test.each([
    ['It costs 1.5% a month.', 'It costs 1.25% a month.', 'It costs [1.5%]{1.25%} a month.'],
    ['Roll 2d6+1, at -10.', 'Roll 3d6+1, at +10.', 'Roll [2d6]{3d6}+1, at [-10]{+10}.'],
    ['2*PC+4*Rank', '2*PC+5*Rank', '2*PC+[4]{5}*Rank'],
    ['A slow old mule waits.', 'A quick young horse waits.', 'A [slow old mule]{quick young horse} waits.'],
    ['毎日三回振る', '毎日五回振る', '毎日[三]{五}回振る'],
  ])('%s to %s', (before, after, expected) => {
    expect(marked(compareWords(before, after))).toBe(expected);
  });

  test('both texts can be read back from any comparison, however long', () => {
    const { pick, below } = seeded(1);
    const pieces = ['roll', 'the', ' ', ' ', ', ', '1.5', '-', '×', 'é', '😀', '河'];
    for (const length of [...Array(300).fill(30), 40_000]) {
      const [before, after] = [0, 1].map(() =>
        Array.from({ length: length - below(30) }, () => pick(pieces)).join(''),
      );
      const words = compareWords(before, after);
      const without = (other) => words.map(({ fate, text }) => (fate === other ? '' : text)).join('');
      expect([without('added'), without('removed')]).toEqual([before, after]);
    }
  });
});

describe('versions', () => {
  test('show each change under its heading, and leave out the rest', async () => {
    const text = (roll, end) =>
      `Intro.\n\n## Wading\n\nKeep left.\n\nRoll ${roll} to cross.\n\nStay dry.\n\n${end}`;
    expect(await changes(text(5, 'Mules refuse.'), text(9, 'Boats are extra.'))).toEqual([
      'Wading',
      'Roll [5]{9} to cross.',
      '…',
      '[Mules refuse.]',
      '{Boats are extra.}',
    ]);
  });

  test('show a new title, but not rewrapping, emphasis or secrets', async () => {
    expect(await changes('Roll to\ncross.', 'Roll to **cross**. <Secret>Eels.</Secret>', 'Rivers')).toEqual([
      '[Fords]{Rivers}',
    ]);
  });

  test('keep a table in shape as rows and columns come and go', async () => {
    const before = '| River | Roll |\n|-|-|\n| Slow | 5 |\n| Weedy | 7 |\n| Swift | 9 |';
    const after = '| River | Depth | Roll |\n|-|-|-|\n| Dry | 0 | 1 |\n| Slow | 2 | 5 |\n| Swift | 4 | 11 |';
    expect(await changes(before, after)).toEqual([
      'River|{Depth}|Roll',
      '{Dry}|{0}|{1}',
      'Slow|{2}|5',
      '[Weedy]||[7]',
      'Swift|{4}|[9]{11}',
    ]);
  });

  test("fold a long table's unchanged rows", async () => {
    const table = (odd) =>
      `| Day | Loss |\n|-|-|\n${Array.from({ length: 500 }, (_, day) => `| ${day} | ${day === 99 ? odd : 1} |`).join('\n')}`;
    expect(await changes(table(2), table(3))).toEqual(['Day|Loss', 99, '99|[2]{3}', 400]);
  });

  test('find the few kept paragraphs of a long rewrite', async () => {
    const text = (word) =>
      Array.from({ length: 2000 }, (_, line) => (line === 1000 ? 'Kept.' : `${word}${line}`)).join('\n\n');
    const lines = await changes(text('old'), text('new'));
    expect(lines).toHaveLength(2 * 1999 + 1);
    expect(lines.join()).not.toContain('Kept');
  });

  test("spell out a calculator's changes, in every branch and without its comments", async () => {
    const calculator = (max, bonus) => `\`\`\`calculator
inputs:
  strength: { label: Strength, min: 1, max: ${max}, default: 15 }
  roped: { label: Roped, default: false }
values:
  # eels ${max}
  target: { label: Target, formula: "(strength + 1) * 3 + if(roped, ${bonus}, 0)" }
\`\`\``;
    expect(await changes(calculator(25, 20), calculator(30, 25))).toEqual([
      'Calculator: Fords',
      'Strength: a number from 1 up to [25]{30}, at first 15',
      '…',
      'Target = (Strength + 1) × 3 + if(Roped, [20]{25}, 0)',
    ]);
  });

  test("call a calculator's options by their labels", async () => {
    const calculator = (option) => `\`\`\`calculator
inputs:
  mount: { label: Mount, options: [Mule, Horse] }
values:
  miles: { label: Miles, formula: 'if(mount = "${option}", 2d6, 1)' }
\`\`\``;
    expect(await changes(calculator('mule'), calculator('horse'))).toContain(
      'Miles = if(Mount = “[Mule]{Horse}”, 2d6, 1)',
    );
  });
});
