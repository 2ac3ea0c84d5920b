import { expect, test } from 'vitest';
import { checkText } from '../../src/authoring/check-text.ts';
import { applySplice } from '../../src/base/splice.ts';
import { makeCampaign, page } from '../support/campaign.ts';
import sharp from 'sharp';

const root = makeCampaign({
  'lore/marta.md': page({ title: 'Marta Reed' }, '## Her past'),
  'issues/3.md': page({ title: 'The Thaw' }),
  'rules/falling.md': page({ title: 'Falling' }),
  'lore/old map.png': await sharp({ create: { width: 1, height: 1, channels: 3, background: 'red' } })
    .png()
    .toBuffer(),
});
const lore = (body: string, fields = '') => `---\ntitle: Odo\n${fields}---\n\n${body}\n`;
const calculator = (name: string) =>
  `\`\`\`calculator\ninputs:\n  height: { default: 1 }\nvalues:\n  damage: ${name} * 2\n\`\`\``;

test.each([
  [lore('Marta Red is [[Marta Red|her]].'), lore('Marta Red is [[Marta Reed|her]].')],
  [lore('🎲 [[Marta Reed#Her pats]]'), lore('🎲 [[Marta Reed#Her past]]')],
  [lore('<Bylne>By Odo</Bylne>'), lore('<Byline>By Odo</Byline>')],
  [lore('<Rule di="falling" />'), lore('<Rule id="falling" />')],
  [lore('> [!ruleng]\n> Yes.'), lore('> [!ruling]\n> Yes.')],
  [lore('![A map](old%20mpa.png)'), lore('![A map](old%20map.png)')],
  [lore('', 'sumary: A sumary\n'), lore('', 'summary: A sumary\n')],
  [lore('', 'kind: persn\n'), lore('', 'kind: person\n')],
  [lore('', 'issue: The Thaw\n'), lore('', 'issue: 3\n')],
  [lore('[[Marta Red]]', 'draft: yes\n'), lore('[[Marta Reed]]', 'draft: yes\n')],
  [lore(calculator('hieght')), lore(calculator('height'))],
])('a suggestion puts %j right', async (typed, meant) => {
  const file = typed.includes('calculator') ? 'content/rules/odo.md' : 'content/lore/odo.md';
  const problems = await checkText(root, file, typed);
  const { changes = [] } = problems.find(({ suggestion }) => suggestion)?.suggestion ?? {};
  expect(changes.reduceRight(applySplice, typed), JSON.stringify(problems)).toBe(meant);
  expect(await checkText(root, file, meant)).toEqual([]);
});

test('a problem with no likely fix has its place and no suggestion', async () => {
  const text = lore('See [[Zzzzzzzzzzzz]].');
  expect(await checkText(root, 'content/lore/odo.md', text)).toMatchObject([
    { line: 5, at: text.indexOf('[['), suggestion: undefined },
  ]);
});
