import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { revise } from '../../src/authoring/revise.ts';
import { readCampaign } from '../../src/campaign/read.ts';
import { checkCampaign, loadEdition } from '../../src/edition/index.ts';
import { makeCampaign, page } from '../support/campaign.ts';

const current = 'Two percent. <Secret>For now.</Secret>';

function campaign() {
  const issues = ['0', '1', '2', '3', '14.10'].map((id) => [
    `issues/${id}.mdx`,
    page({ title: `No. ${id}`, draft: id === '3' }),
  ]);
  return makeCampaign({
    ...Object.fromEntries(issues),
    'rules/banking.mdx': page({ title: 'Banking', issue: '1', formerly: ['loans'] }, 'One percent.'),
    'rules/money/dearer.mdx': page(
      { title: 'Banking', revises: 'banking', issue: '2', change: 'Dearer.' },
      current,
    ),
    'rules/planned.mdx': page({ title: 'Banking', revises: 'banking', issue: '3' }, 'Nine percent.'),
  });
}

test('a revision is a draft with the text that players have, beside the file that it copies', async () => {
  const root = campaign();
  expect(revise(readCampaign(root), { rule: 'Banking', issue: '14.10' })).toEqual({
    file: 'content/rules/money/banking-14.10.md',
    from: 'content/rules/money/dearer.mdx',
    passedOver: ['content/rules/planned.mdx'],
  });
  const { fields, text, bodyStart } = readCampaign(root).pages.find(({ id }) => id === 'banking-14.10')!;
  expect(fields).toMatchObject({
    revises: 'banking',
    issue: '14.10',
    draft: true,
    change: undefined,
    formerly: [],
  });
  expect(text.slice(bodyStart).trim()).toBe(current);
  expect(await checkCampaign(readCampaign(root))).toEqual([]);
  expect((await loadEdition(root)).rules[0].current.id).toBe('2');
});

test('a repeal carries its note', () => {
  const root = campaign();
  const { file } = revise(readCampaign(root), {
    rule: 'rules/banking',
    issue: '14.10',
    repeal: true,
    change: 'Why: #1',
  });
  expect(readCampaign(root).pages.find((each) => each.file === file)?.fields).toMatchObject({
    repealed: true,
    change: 'Why: #1',
  });
});

test.each([
  ['bankng', '14.10', 'Did you mean "banking"?'],
  ['banking', 'ninety', 'There is no issue "ninety"'],
  ['banking', '1', "banking.mdx is already that issue's version"],
  ['banking', '3', "planned.mdx is already that issue's version"],
  ['banking', '0', 'came out before the rule did'],
])('revising %s in %s is refused', (rule, issue, reason) => {
  expect(() => revise(readCampaign(campaign()), { rule, issue })).toThrow(reason);
});

test('in a vault a revision names its rule and issue by links, so it outlasts their renaming in Obsidian', async () => {
  const root = makeCampaign({
    '.obsidian/app.json': '{}',
    'issues/Sitzung 2.md': page({ draft: false }),
    'rules/Reise/Erschöpfung.md': page({ draft: false }, 'Ruhe hilft.'),
  });
  const { file } = revise(readCampaign(root), { rule: 'Erschöpfung', issue: 'Sitzung 2' });
  const text = readFileSync(join(root, file), 'utf8');
  expect(text).toContain('revises: "[[Erschöpfung]]"\nissue: "[[Sitzung 2]]"');

  renameSync(join(root, 'content/rules/Reise/Erschöpfung.md'), join(root, 'content/rules/Reise/Müde.md'));
  writeFileSync(
    join(root, file),
    text.replace('[[Erschöpfung]]', '[[rules/Reise/Müde|Müde]]').replace('draft: true', ''),
  );
  const { rules } = await loadEdition(root);
  expect(rules.map(({ id, versions }) => [id, versions.length])).toEqual([['mude', 2]]);
});
