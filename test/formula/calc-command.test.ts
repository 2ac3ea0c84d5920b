import { describe, expect, test } from 'vitest';
import { readCalcSource } from '../../src/cli/calc/source.ts';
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

test('dice may stand in for a name', async () => {
  const { stdout } = await calc('4d6dl1', 'dice=6,1,3,3');
  expect(stdout).toMatch(/Total: 12\n.*6, 1 \(dropped\), 3, 3/s);
  expect(await calc('4d6r1')).toMatchObject({ code: 1, stderr: expect.stringMatching(/4d6ro1.*4d6rr1/) });
});

test('so may a formula of dice', async () => {
  expect((await calc('(2D6+6)x5')).stdout).toContain('40 to 90');
  expect((await calc('chance(max(d8!, d6!) >= 8)')).stdout).toContain('24.65%');
  expect((await calc('dice(1, 66)')).stdout).toContain('1 to 66');
  expect((await calc('mean(dice(3, 6))')).stdout).toContain('10.5');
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

test('--gm tries a draft', async () => {
  expect(JSON.parse((await calc('curse', '--gm', '--json')).stdout)).toEqual({ doom: 13 });
});

describe('in a campaign with a problem', () => {
  const prices = '<Table name="prices">\n\n| Item | Cost |\n| - | - |\n| Rope | 4 |\n\n</Table>';
  const files = {
    'rules/rope.mdx': page({ title: 'Rope' }, block('values:\n  cost: row(prices, "rope").cost')),
    'lore/market.mdx': page({ title: 'Market' }, prices),
  };

  test('it answers if the problem is in an unrelated page', async () => {
    const root = makeCampaign({ ...files, 'issues/1.mdx': page({ title: 'One' }, '[[Nobody]]') });
    expect(await questcrier(['calc', 'rope', '--json', '--root', root])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('"cost": 4'),
      stderr: expect.stringContaining('questcrier check'),
    });
  });

  test.each([
    ['rules/rope.mdx', page({ title: 'Rope' }, block('values:\n  cost: lenght'))],
    ['lore/market.mdx', page({ title: 'Market' }, `${prices}\n\n[[Nobody]]`)],
    ['rules/rope-2.mdx', page({ title: 'Rope', revises: 'rope', isue: '2' })],
    ['rules/rope-3.mdx', page({ title: 'Rope', revises: 'rope', issue: '3' })],
    ['campaign.yaml', 'titel: Ours'],
  ])('it refuses if %s is at fault', async (file, text) => {
    const { find } = await readCalcSource(makeCampaign({ ...files, [file]: text }), 'players');
    expect(() => find('rope')).toThrow(
      expect.objectContaining({
        problems: expect.arrayContaining([expect.objectContaining({ file: `content/${file}` })]),
      }),
    );
  });
});
