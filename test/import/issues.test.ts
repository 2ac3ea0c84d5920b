import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importFiles } from '../../src/import/index.ts';
import { docx, imported, para, run, sentence } from './support.ts';

type Result = Awaited<ReturnType<typeof imported>>;

/** Oldest first. */
const issuesOf = ({ edition }: Result) =>
  edition.series.flatMap(({ issues }) =>
    issues.map(({ number, date }) => `${number} ${date?.iso ?? ''}`.trim()),
  );
const dated = (date: string) => `---\ndate: ${date}\n---\nWet.`;

test.each(['Index', 'README', 'Sessions', 'Loose ends', 'Top 10 moments', 'Loot 2023'])(
  '"%s" among the sessions is lore',
  async (name) => {
    const result = await imported({
      'Sessions/Session 1.md': 'Out.',
      'Sessions/Session 2.md': 'Back.',
      [`Sessions/${name}.md`]: dated('2024-01-01'),
    });
    expect(issuesOf(result)).toEqual(['1', '2']);
    expect(result.edition.plainPages).toHaveLength(1);
  },
);

test('sessions with only titles stay issues, in the order of their dates, but their index is lore', async () => {
  const result = await imported({
    'Recaps/Across.md': dated('2023-05-08'),
    'Recaps/The Ford.md': dated('2023-05-01'),
    'Recaps/index.md': dated('2023-06-01'),
    'Recaps/Questions.md': 'Who?',
  });
  expect(issuesOf(result)).toEqual(['2023-05-01 2023-05-01', '2023-05-08 2023-05-08']);
});

test('an issue without a number of its own is placed by its date, or else first', async () => {
  const files = {
    'Session 1.md': dated('2023-05-01'),
    'Interlude 1.md': dated('2023-05-03'),
    'Session 2.md': dated('2023-05-08'),
    'Questions.md': 'Who?',
  };
  expect(issuesOf(await imported(files, { as: 'issue' }))).toEqual([
    '0.1',
    '1 2023-05-01',
    '1.1 2023-05-03',
    '2 2023-05-08',
  ]);
});

test.each([
  ['a day past the 12th', '25/04/2023', '2023-04-03'],
  ['the same, month first', '04/25/2023', '2023-03-04'],
  ['the order of the issues', '2023-03-20', '2023-03-04'],
  ['nothing', '2023-06-01', undefined],
])('whether 03/04 is March or April is settled by %s', async (_, later, date) => {
  const { edition, report } = await imported({
    'a/Session 1.txt': `Session 1\n03/04/2023\n\n${sentence}`,
    'a/Session 2.md': dated(later),
    'b/Session 3.md': dated('30/06/2023'),
  });
  expect(edition.issues.find(({ id }) => id === '1')?.date?.iso).toBe(date);
  expect(report.includes('could be 3 April 2023 or 4 March 2023')).toBe(!date);
});

const bold = (words: string) => para(run(words, '<w:b/>'));

test.each([
  [
    'Log.md',
    `# Log\n\n## Session 1 - 3/4/2023\n\nOut.\n\n### Loot\n\nRope.\n\n## Session 2 - 17/4/2023\n\nBack.`,
  ],
  ['Fen.md', `# Session 2: Home\n17 April 2023\n\nBack.\n\n# Session 1: Away\n3 April 2023\n\nOut.\n\nRope.`],
  ['Diary.md', `## Night 1, 3 April 2023\n\nOut.\n\nRope.\n\n## Night 2, 17 April 2023\n\nBack.`],
  ['Fen.txt', `Session 1: 3/4/2023\n\nOut.\n\nRope.\n\nSession 2: 17/4/2023\n\nBack.`],
  [
    'Fen.html',
    `<h2>Session One</h2><p>3 April 2023<p>Out.<p>Rope.<h2>Session Two</h2><p>17 April 2023<p>Back.`,
  ],
  [
    'Fen.docx',
    docx(
      bold('Session 1 (3 April 2023)') +
        para('Out.') +
        para('Rope.') +
        bold('Session 2 (17 April 2023)') +
        para('Back.'),
    ),
  ],
])('the log %s becomes an issue for each night', async (name, content) => {
  const result = await imported({ [name]: content });
  expect(issuesOf(result)).toEqual(['1 2023-04-03', '2 2023-04-17']);
  expect(result.body('issues/1')).toMatch(/^Out\.[^]*Rope\.$/);
  expect(result.body('issues/2')).toBe('Back.');
  expect(result.edition.plainPages).toEqual([]);
});

test('a log headed by dates alone is split too', async () => {
  const result = await imported({
    'Game log.txt': `March 5, 2023\n\n${sentence}\n\nMarch 12, 2023\n\n${sentence}`,
  });
  expect(issuesOf(result)).toEqual(['2023-03-05 2023-03-05', '2023-03-12 2023-03-12']);
});

test("a log's other text, footnotes, links and secrets go where they belong, and later nights can be added", async () => {
  const log =
    'Our tale.\n\n## Session 1\n\nOut.\n\n## Session 2\n\nBack.[^a]\n\n## Session 9 (GM only)\n\nHush.\n\n[^a]: Late.\n';
  const { body, published, root, folder } = await imported({
    'Log.md': log,
    'Odo.md': 'See [[Log#Session 2|then]].',
  });
  expect(body('lore/log')).toBe('Our tale.\n\n[[Session 1]]\n\n[[Session 2]]');
  expect(body('issues/2')).toContain('[^a]: Late.');
  expect(body('lore/odo')).toBe('See [[Session 2|then]].');
  expect(published()).not.toMatch(/Hush|Session 9/);

  expect(await importFiles([folder], { root })).toMatchObject({ files: [], unchanged: 2 });
  appendFileSync(join(folder, 'Log.md'), '\n## Session 3\n\nOff again.\n');
  expect(await importFiles([folder], { root })).toMatchObject({
    files: [{ file: 'content/issues/3.md' }],
    doubts: [],
  });
});

test.each([
  ['NPCs/Odo.md', '## Session 1\n\nMet.\n\n## Session 2\n\nPaid.'],
  ['Odo.md', 'A miller.\n\n## Session 3\n\nMet.\n\n## Session 8\n\nPaid.'],
  ['Session 5.md', '## Session 4 recap\n\nOut.\n\n## Session 6 hopes\n\nBack.'],
  ['Session 5.md', '# Session 5\n\nOut.\n\n# Session 6 hopes\n\nBack.'],
  ['Recap.md', '# Session 5\n\nOut.\n\n## Session 4 recap\n\nBack.'],
  ['Timeline.md', '## 3 May 1987\n\nFire.\n\n## 9 May 1987\n\nFlood.'],
])('%s is no log', async (name, content) => {
  expect((await imported({ [name]: content })).files).toHaveLength(1);
});

test("a log's night that is marked as not ready stays back", async () => {
  const nights = Array.from({ length: 12 }, (_, at) => `## Session ${at + 1}\n\nOut.\n\n`).join('');
  const { edition } = await imported({
    'Log.md': `${nights}## Session 13\n\nStatus: draft\n\nHush.\n\n## Session 14 prep\n\nHush.`,
  });
  expect(edition.issues).toHaveLength(12);
});

test('in a plain log, headings in capitals and labels stay within their night', async () => {
  const log = `Session 1\n${sentence}\n\nGM notes: hush\n\nSession 2\n${sentence}\n\nLOOT\n${sentence}`;
  const { edition, body, published } = await imported({ 'Log.txt': log });
  expect(edition.plainPages).toEqual([]);
  expect(body('issues/2')).toContain('## Loot');
  expect(published()).not.toContain('hush');
});
