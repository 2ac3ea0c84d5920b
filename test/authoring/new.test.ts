import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newIssue } from '../../src/authoring/new-issue.ts';
import { newPage } from '../../src/authoring/new-page.ts';
import { readCampaign } from '../../src/campaign/read.ts';
import { checkCampaign } from '../../src/edition/index.ts';
import { makeCampaign, page } from '../support/campaign.ts';

function written(root: string, file: string) {
  return readCampaign(root).pages.find((each) => each.file === file)!;
}

test.each([
  [{}, '1', undefined],
  [{ 9: {}, 10: { draft: true } }, '11', undefined],
  [{ '14.9': {}, '14.8': {} }, '14.10', undefined],
  [{ 14: { number: '14.0' } }, '15', '15.0'],
  [{ 14: { number: '14.0' }, 14.1: {}, 14.2: { draft: true } }, '15', '15.0'],
  [{ 3: {}, 3.5: {} }, '4', undefined],
  [{ '007': {} }, '008', undefined],
  [{ '09': { number: '9' } }, '10', undefined],
  [{ 'session-9': {} }, 'session-10', undefined],
  [{ 'dqn-v3-n3': { volume: '3', number: '3' } }, 'dqn-v3-n4', '4'],
  [{ 'the-thaw': { number: '7' } }, '8', undefined],
  [{ 3: {}, yuletide: {} }, '4', undefined],
])('after %j comes %s', (issues, id, number) => {
  const files = Object.entries(issues).map(([name, fields]) => [
    `issues/${name}.mdx`,
    page({ title: name, ...fields }),
  ]);
  const root = makeCampaign(Object.fromEntries(files));
  const issue = written(root, newIssue(readCampaign(root), {}));
  expect(issue).toMatchObject({ id, fields: { draft: true } });
  expect(issue.kind === 'issue' && issue.fields.number).toBe(number);
});

const twoSeries = {
  'campaign.yaml': `title: A
series:
  - { title: Main, departments: [where-we-left-off, Rumors] }
  - { id: side, title: Side Quests, departments: [Letters] }`,
  'issues/1.mdx': page({ title: 'One', gameDate: 'May 3' }),
  'issues/2.mdx': page({ title: 'Two' }),
};

test("an issue has its series' departments and the last game date", async () => {
  const root = makeCampaign(twoSeries);
  const { text, bodyStart, fields } = written(root, newIssue(readCampaign(root), { title: 'Three' }));
  expect(fields).toMatchObject({ title: 'Three', series: 'main', gameDate: 'May 3' });
  expect(text.slice(bodyStart)).toBe('\n## Where We Left Off\n\n## Rumors\n');
  expect(await checkCampaign(readCampaign(root))).toEqual([]);
});

test('another series has its own numbers and ids', () => {
  const root = makeCampaign(twoSeries);
  const next = () => written(root, newIssue(readCampaign(root), { series: 'Side Quests' }));
  expect(next()).toMatchObject({ id: 'side-1', fields: { series: 'side', number: '1' } });
  expect(next()).toMatchObject({ id: 'side-2', text: expect.stringContaining('## Letters') });
  expect(() => newIssue(readCampaign(root), { series: 'sdie' })).toThrow('Did you mean "side"?');
});

test('imported issues are followed, though the settings list only a series that is empty', () => {
  const root = makeCampaign({
    'campaign.yaml': 'title: A\nseries: [The Campaign]',
    'issues/14.mdx': page({ title: 'Old', series: 'Dispatches' }),
  });
  const issue = written(root, newIssue(readCampaign(root), {}));
  expect(issue).toMatchObject({ id: '15', fields: { series: 'dispatches' } });
});

test.each([
  ['Part 2: The "Thaw" #1', 'part-2-the-thaw-1'],
  ['14.10', '14.10'],
  ['no', 'no'],
  ['../../Œuf/Амар', 'œuf-амар'],
  ['Con', 'con'],
  ['Long '.repeat(100).trim(), 'long-'.repeat(12).slice(0, -1)],
])('the title %s reads back as typed', (title, id) => {
  const root = makeCampaign();
  const lore = written(root, newPage(readCampaign(root), 'lore', title));
  expect(lore).toMatchObject({ id, fields: { title, draft: true } });
  expect(lore.file).toMatch(/^content\/lore\/[^/]+$/);
});

test('a page with the same id, in any folder or spelling, is not overwritten or doubled', () => {
  const text = page({ title: 'Odo' }, 'Mine.');
  const root = makeCampaign({ 'lore/people/ODO.MD': text });
  expect(() => newPage(readCampaign(root), 'lore', 'Odo')).toThrow(
    'content/lore/people/ODO.MD was left as it is',
  );
  expect(readFileSync(join(root, 'content/lore/people/ODO.MD'), 'utf8')).toBe(text);
  expect(readCampaign(root).pages).toHaveLength(1);
});

test('a page needs a usable title, and an issue that exists', () => {
  const campaign = readCampaign(makeCampaign(twoSeries));
  expect(() => newPage(campaign, 'rule', '???')).toThrow('needs a letter or a digit');
  expect(() => newPage(campaign, 'rule', 'Fire', 'nine')).toThrow('There is no issue "nine"');
  expect(written(campaign.root, newPage(campaign, 'rule', 'Fire', 'Two')).fields).toMatchObject({
    issue: '2',
  });
});
