import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readCampaign } from '../../src/campaign/read.ts';
import { plainText } from '../../src/edition/text.ts';
import { editionOf, problemsOf } from '../edition/read.ts';
import { makeCampaign, page, tempFolder } from '../support/campaign.ts';

const clean = '---\ntitle: Maël\nnumber: 14.10\n---\n\nOne  \ntwo é.\n';

test.each([
  ['a byte order mark and CRLF', 'issues/a.mdx', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
  ['old Mac line ends', 'issues/a.mdx', clean.replaceAll('\n', '\r')],
  ['upper case names', 'Issues/Old/A.MD', clean],
  ['decomposed accents', 'issues/a.md', clean.normalize('NFD')],
  ['space around the front matter', 'issues/a.md', `\n\n${clean.replaceAll('---', '--- ')}`],
  ['keys in capitals and a no-break space', 'issues/a.md', clean.replace('title: ', 'Title:\u00A0')],
])('%s read as a clean file does', async (_, name, text) => {
  const [issue] = (await editionOf({ [name]: text })).issues;
  expect([issue.id, issue.title, issue.number, plainText(issue.body.tree)]).toEqual([
    'a',
    'Maël',
    '14.10',
    'One two é.',
  ]);
});

test.each([
  'Part 2: The Thaw',
  'Issue #15',
  'Issue #15: The Thaw',
  '[Redacted] news',
  '"Halt" he said',
  '*Thaw*',
  '1066',
  'No',
  '& more',
  '! Thaw',
  'Who?:',
])('the title %s needs no quotes', async (title) => {
  expect((await editionOf({ 'lore/a.md': `---\ntitle: ${title}\n---\n` })).plainPages[0].title).toBe(title);
});

test.each([
  ['darft: true', '3:1  "darft" is not a field of an issue.\n  Did you mean "draft"?'],
  ['draft:', '3:1  "draft" must be yes or no.'],
  ['draft: maybe', '3:1  "draft" must be yes or no.'],
  ['draft: true\nDraft: false', '"draft" is given twice'],
  ['draft:true', "can't be read"],
  ['  draft: true', "can't be read"],
  ['summary: Snow draft: true', "can't be read"],
  ['summary: Issue #15', '3:15  A # starts a comment'],
  ['date: 2023-02-30', '3:1  "date"'],
  ['gameDate: February 31st', '3:1  "gameDate"'],
  ['draft: 1', 'Write "draft: yes" or "draft: no"'],
  ['draft: null', 'must be yes or no'],
  ['status: done', 'To keep a page from players'],
  ['summary: The # of orcs', 'A # starts a comment'],
  ["summary: 'Tis\nnumber: 2", '3:10  This quotation mark is never closed'],
  ['summary: >\n  Snow.\n  draft: true', 'has become part of "summary"'],
  ['---\ndarft: true', '4:1  These fields are below the front matter'],
  ['\tdraft: true', 'starts with a tab'],
  ['__proto__: x', 'is not a field'],
])('%j is refused', async (line, words) => {
  expect(
    (await problemsOf({ 'issues/1.mdx': `---\ntitle: A\n${line}\n---\n` })).join().toLowerCase(),
  ).toContain(words.toLowerCase());
});

test('lists and empty fields read as people and their editors write them', async () => {
  const fields = 'tags: war, magic\naliases:\n  - Smith, John\n  -\nauthor: [Ann, Bo]\nsummary: null';
  const { plainPages: lore, config } = await editionOf({
    'campaign.yaml': '---\ntitle: News: weekly\ndepartments: Rumors, Letters\n---\n',
    'lore/a.md': `---\ntitle: A\n${fields}\n---\n`,
  });
  const [{ tags, aliases, author, summary }] = lore;
  expect([tags, aliases, author, summary]).toEqual([['war', 'magic'], ['Smith, John'], 'Ann, Bo', undefined]);
  expect([config.title, ...config.departments.map(({ id }) => id)]).toEqual([
    'News: weekly',
    'rumors',
    'letters',
  ]);
});

test('all problems come at once, and a page with a bad field can still be linked to', async () => {
  const problems = await problemsOf({
    'campaign.yaml': 'title: A\nurl: nowhere\n',
    'issues/1.md': '---\ntitle: Thaw\nsumary: Red\n---\n[[Nobody]] [[Odo]] [[3]]',
    'issues/2.md': '---\ntitle: Never closed',
    'issues/3.md': Buffer.from(page({ title: 'Café' }), 'latin1'),
    'issues/4.md': Buffer.from(page({ title: 'Wide' }), 'utf16le'),
    'issues/5.mdx.txt': page({ title: 'Notepad' }),
    'lore/a/Odo.md': page({ title: 'Odo', kind: 'persn' }),
    'lore/b/odo.mdx': page({ title: 'Odo' }),
    'rules/a.md': page({ title: 'A', issue: '9' }),
  });
  expect(problems.map((each) => each.split('\n')[0].replace('content/', ''))).toEqual([
    'campaign.yaml:2:1  "url" must be a whole address, such as https://example.org/.',
    'issues/1.md:3:1  "sumary" is not a field of an issue.',
    'issues/1.md:5:1  There is no page called "Nobody".',
    'issues/2.md:1:1  This page has no front matter, or it is never closed.',
    'issues/3.md:1:1  This file is not saved as UTF-8.',
    'issues/4.md:1:1  This file is not saved as UTF-8.',
    "issues/5.mdx.txt:1:1  This looks like a page, but its name doesn't end as a page's does.",
    'lore/a/Odo.md:3:1  "kind" can\'t be "persn".',
    'lore/b/odo.mdx:1:1  This page has the same id, "odo", as content/lore/a/Odo.md.',
    'rules/a.md:3:1  There is no issue "9".',
  ]);
});

test('ids keep other scripts and the dot in a number, and litter is passed over', async () => {
  const files = [
    'lore/Баба Яга.md',
    'lore/🔥 Fire.md',
    'lore/v14.1.md',
    'lore/.hidden.md',
    'lore/~$lock.md',
    '.obsidian/x.md',
  ];
  const { pages } = readCampaign(
    makeCampaign(Object.fromEntries(files.map((name) => [name, page({ title: 'A' })]))),
  );
  expect(pages.map(({ id }) => id).sort()).toEqual(['fire', 'v14.1', 'баба-яга']);
});

test('no link leads out of the campaign or round in a circle', () => {
  const [root, outside] = [makeCampaign({ 'lore/a.md': page({ title: 'A' }) }), tempFolder()];
  writeFileSync(join(outside, 'b.md'), page({ title: 'B' }));
  symlinkSync(join(outside, 'b.md'), join(root, 'content/lore/b.md'));
  symlinkSync(outside, join(root, 'content/lore/out'));
  symlinkSync(join(root, 'content'), join(root, 'content/lore/round'));
  const { pages, problems } = readCampaign(root);
  expect(pages.map(({ id }) => id)).toEqual(['a']);
  expect(problems.map(({ file }) => file)).toEqual([
    'content/lore/b.md',
    'content/lore/out',
    'content/lore/round',
  ]);
});

test('only a changed file is read again', () => {
  const root = makeCampaign({ 'lore/a.md': page({ title: 'A' }), 'lore/b.md': page({ title: 'B' }) });
  const [a] = readCampaign(root).pages;
  writeFileSync(join(root, 'content/lore/b.md'), page({ title: 'Bee' }));
  const { pages } = readCampaign(root);
  expect(pages[0]).toBe(a);
  expect(pages[1].fields.title).toBe('Bee');
});

test('a file past the limit is refused', async () => {
  expect((await problemsOf({ 'lore/a.md': page({ title: 'A' }, 'x'.repeat(6e6)) })).join()).toContain(
    'at most 5 MB',
  );
});
