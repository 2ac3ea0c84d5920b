import { expect, test } from 'vitest';
import { makeCampaign, page } from '../support/campaign.ts';
import { questcrier } from '../support/cli.ts';

const block = (yaml: string) => `\`\`\`calculator\n${yaml}\n\`\`\``;
const root = makeCampaign({
  'rules/loot.mdx': page(
    { title: 'Sharing Loot' },
    block(
      'inputs:\n  gold: 10\n  heads: { min: 0, max: 9, default: 4 }\nrolls:\n  luck: d4\nvalues:\n  found: luck\n  share: gold / heads',
    ),
  ),
  'rules/curse.mdx': page({ title: 'The Curse', draft: true }, block('values:\n  doom: 13')),
});
const calc = (...args: string[]) => questcrier(['calc', ...args, '--root', root]);

test('with no name, it lists what players can use', async () => {
  expect(await calc()).toMatchObject({ code: 0, stdout: 'loot  Sharing Loot\n' });
});

test('it leads with the answer and shows the working', async () => {
  const { stdout } = await calc('loot', 'gold=−6');
  expect(stdout).toMatch(/^Sharing Loot\nShare: −1.5\n/);
  expect(stdout).toContain('Share: (−6) ÷ 4 = −1.5');
});

test('--json gives plain numbers by name, and --roll throws the dice', async () => {
  const { stdout } = await calc('loot', '--json', '--roll');
  expect(JSON.parse(stdout)).toEqual({ found: expect.toBeOneOf([1, 2, 3, 4]), share: 2.5 });
});

test.each([
  [['loot', 'head=3'], 2, 'Did you mean "heads"?'],
  [['loot', 'heads=10'], 2, 'from 0 to 9'],
  [['loot', 'heads'], 2, 'INPUT=VALUE'],
  [['loot', 'heads=0'], 1, 'Share: This would divide by zero.'],
  [['curse'], 1, 'No published calculator is called "curse"'],
])('%j exits with %d', async (args, code, words) => {
  expect(await calc(...args)).toMatchObject({ code, stderr: expect.stringContaining(words) });
});
