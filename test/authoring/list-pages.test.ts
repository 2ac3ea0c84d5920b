import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { init } from '../../src/authoring/init.ts';
import { listPages } from '../../src/authoring/list-pages.ts';
import { newIssue } from '../../src/authoring/new-issue.ts';
import { readCampaign } from '../../src/campaign/read.ts';
import { checkFolder } from '../../src/edition/index.ts';
import { importFiles } from '../../src/import/index.ts';
import { makeCampaign, page, tempFolder, writeFiles } from '../support/campaign.ts';

const labelsIn = (root: string) => listPages(root).pages.flatMap(({ label }) => label ?? []);

test('issues are listed by number, with the one being written first and back issues in their places', () => {
  const root = makeCampaign({
    'issues/zebra.md': page({ title: 'A', number: 1, draft: true }),
    'issues/9.md': page({ title: 'B' }),
    'issues/aardvark.md': page({ title: 'C', number: 10 }),
    'issues/old.md': page({
      title: 'D',
      series: 'The Bugle',
      volume: 3,
      number: 2,
      date: '1996-12-01',
      draft: true,
    }),
    'issues/extra.md': page({ title: 'E', series: 'Extras', number: 4, draft: true }),
    'rules/swim.md': page({ title: 'Swim', issue: 'aardvark' }),
  });
  expect(labelsIn(root)).toEqual([
    'Extras, Issue 4',
    'Issue 10',
    'Issue 9',
    'Issue 1',
    'The Bugle, Volume 3, number 2',
  ]);
  expect(listPages(root).pages.filter(({ isComing }) => isComing)).toMatchObject([{ id: 'extra' }]);
  expect(listPages(root).pages.at(-1)).toMatchObject({ title: 'Swim', issueLabel: 'Issue 10' });
});

test('a first page is an example until it is changed', () => {
  const root = tempFolder();
  init(root, { title: 'The Bugle' });
  const examples = () => listPages(root).pages.flatMap(({ id, isExample }) => (isExample ? id : []));
  expect(examples()).toEqual(['1', 'marta-reed', 'fording']);
  writeFiles(root, { 'content/issues/1.md': page({ title: 'Mine' }) });
  expect(examples()).toEqual(['marta-reed', 'fording']);
});

test('a campaign in another language starts with no English in it', async () => {
  const root = tempFolder();
  init(root, { title: 'Der Bote', lang: 'de' });
  expect(listPages(root).pages).toEqual([]);
  expect(await checkFolder(root)).toEqual([]);
  const first = readFileSync(join(root, newIssue(readCampaign(root), {})), 'utf8');
  expect(first).toContain('## Gerüchte');
});

test('back issues under the campaign’s own name join its first series', async () => {
  const [root, notes] = [tempFolder(), tempFolder()];
  init(root, { title: 'The Bugle' });
  writeFiles(notes, {
    'seven.html': '<h1>The Bugle, Issue 7</h1><p>The party crossed the marsh by night.</p>',
  });
  await importFiles([notes], { root });
  expect(labelsIn(root)).toEqual(['Issue 7', 'Issue 1']);
});
