import { appendFileSync, existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readCampaign } from '../../src/campaign/read.ts';
import { departmentOf } from '../../src/edition/bodies/departments.ts';
import { importFiles } from '../../src/import/index.ts';
import { megabyte } from '../../src/import/limits.ts';
import { lostWords } from '../../src/import/lost-words.ts';
import { blankManuscript } from '../../src/import/manuscript.ts';
import { loadEdition } from '../../src/edition/index.ts';
import { makeCampaign, page, tempFolder, writeFiles } from '../support/campaign.ts';
import { questcrier } from '../support/cli.ts';
import { docx, imported, para } from './support.ts';

const issue = (number: number, rule: string, text = 'Roll a die.') =>
  `# Session ${number}\n\n## House Rules\n\n### ${rule}\n\n${text}\n`;

test('pages arrive as drafts in a campaign that import starts, and publish releases them', async () => {
  const [from, root] = [tempFolder(), join(tempFolder(), 'My Game')];
  writeFiles(from, { 'one.md': issue(1, 'Wading'), 'old.doc': 'x' });
  const { code, stdout } = await questcrier(['import', from, '--root', root]);
  expect(stdout).toContain('Imported 1 issue and 1 rule.');
  expect(stdout).toMatch(/old\.doc .* save it as \.docx/);
  expect(code).toBe(1);
  expect((await loadEdition(root)).issues).toEqual([]);

  expect((await questcrier(['publish', '--all', '--yes', '--root', root])).code).toBe(0);
  expect((await loadEdition(root)).rules).toMatchObject([{ id: 'wading' }]);
});

test('a dry run names its files and writes none', async () => {
  const [from, root] = [tempFolder(), tempFolder()];
  writeFiles(from, { 'one.md': issue(1, 'Wading') });
  const { files } = await importFiles([from], { root, dryRun: true });
  expect(files.map(({ file }) => file)).toEqual(['content/issues/1.md', 'content/rules/wading.md']);
  expect(existsSync(join(root, 'content'))).toBe(false);
});

test('importing again changes nothing, even after pages are edited or renamed', async () => {
  const { root, folder, file } = await imported({ 'one.md': issue(1, 'Wading'), 'Inn.md': 'Ale.' });
  appendFileSync(join(root, 'content/issues/1.md'), '\nMy edit.\n');
  renameSync(join(root, 'content/lore/inn.md'), join(root, 'content/lore/eel.md'));
  expect(await importFiles([folder], { root })).toMatchObject({ files: [], unchanged: 2 });

  writeFiles(folder, { 'one.md': issue(1, 'Wading', 'Roll two.'), 'Road.md': 'To the [[Inn]].' });
  const again = await importFiles([folder], { root });
  expect(again.files.map(({ file }) => file)).toEqual(['content/lore/road.md']);
  expect(again.doubts).toMatchObject([
    { file: 'content/issues/1.md', message: expect.stringContaining('has changed') },
  ]);
  expect(file('issues/1')).toContain('My edit.');
  expect(file('lore/road')).toContain('To the [[Inn]].');
});

test("a page of the GM's own is never overwritten", async () => {
  const own = page({ title: 'Inn' }, 'Mine.');
  const root = makeCampaign({ 'lore/inn.md': own });
  const { files } = await imported({ 'Inn.md': 'Theirs.' }, { root });
  expect(files).toMatchObject([{ file: 'content/lore/inn-notes.md' }]);
  expect(readFileSync(join(root, 'content/lore/inn.md'), 'utf8')).toBe(own);
});

test('the links of pages that were there keep their meaning', async () => {
  const root = makeCampaign({
    'rules/fog.md': page({ title: 'Fog' }, 'Grey.'),
    'lore/fen.md': page({ title: 'Fen' }, 'See [[Fog]].'),
  });
  const { edition, report } = await imported({ 'Fog.md': 'A horse.' }, { root });
  expect(edition.plainPages.map(({ title }) => title)).toEqual(['Fen', 'Fog (imported)']);
  expect(report).toContain('Links to "Fog" already lead to another page');
});

test('a second copy of an issue revises nothing, and a slip in its series is put right', async () => {
  const copy = (series: string) => `<h1>${series} issue 4</h1><h2>Rules</h2><h3>Wading</h3><p>Roll.`;
  const { edition, report } = await imported({
    'a.html': copy('The Test Gazette'),
    'b.html': copy('The Test Gazete'),
  });
  expect(edition.series).toHaveLength(1);
  expect(edition.rules.map(({ versions }) => versions.length)).toEqual([1, 1]);
  expect(report).toContain('The issue "4" has this number too.');
});

test('a rule met again in a later issue is a revision, in one import or the next', async () => {
  const { root } = await imported({
    'a.md': issue(10, 'Wading - Revised', 'Two.'),
    'b.md': issue(9, 'Wading', 'One.'),
  });
  const { edition, body } = await imported({ 'c.md': issue(11, 'Wading', 'Three.') }, { root });
  expect(edition.rules.map(({ id, versions }) => [id, versions.map((version) => version.issue?.id)])).toEqual(
    [['wading', ['9', '10', '11']]],
  );
  expect(body('issues/11')).toContain('<Rule id="wading" />');
});

test('a rule from before its first imported version stands alone, and is pointed out', async () => {
  const later = await imported({ 'a.md': issue(10, 'Wading (updated)') });
  expect(later.report).toContain('a revision of a rule that has not been imported');
  const { edition, report } = await imported({ 'b.md': issue(9, 'Wading') }, { root: later.root });
  expect(edition.rules.map(({ id }) => id).sort()).toEqual(['wading', 'wading-9']);
  expect(report).toContain('may be a version of the rule "wading"');
});

test.each([
  ['scan.pdf', '%PDF-1.4', 'save it as .docx'],
  ['broken.docx', 'not a zip', 'damaged'],
  ['empty.txt', '', 'empty'],
  ['binary.txt', '\0\0\x01', 'not plain text'],
  ['long.txt', 'a '.repeat(3 * megabyte), 'over 5 MB'],
  ['packed.docx', docx(para(' '.repeat(31 * megabyte))), 'over 30 MB'],
  ['deep.html', '<div>'.repeat(5000), 'nested more than'],
  ['deep.md', `${'> '.repeat(5000)}a`, 'nested more than'],
  ['wide.html', `<table>${'<tr><td rowspan=999 colspan=99>a<td>b'.repeat(300)}`, 'cells'],
])('%s is named with the cause, and stops no other file', async (name, content, cause) => {
  const { failures, files } = await imported({ [name]: content, 'Inn.md': 'Ale.' });
  expect(failures).toMatchObject([{ name: `notes/${name}`, message: expect.stringContaining(cause) }]);
  expect(files).toHaveLength(1);
});

test('a long report is cut short, and saved whole', async () => {
  const notes = Array.from({ length: 30 }, (_, count) => [`Plot ${count}.md`, '%% hush %%']);
  const { report, root } = await imported(Object.fromEntries(notes));
  expect(report).toContain('… and 15 more, in .questcrier/import-report.txt');
  expect(readFileSync(join(root, '.questcrier/import-report.txt'), 'utf8')).toContain('plot-29.md');
});

test('the check for lost words notices what is missing or moved, unless it is accounted for', () => {
  const manuscript = {
    ...blankManuscript({ path: '', name: '', folder: '', format: 'text' }),
    sourceText: 'Home pay 4 crowns at dawn',
  };
  expect(lostWords({ ...manuscript, leftOut: ['Home'] }, 'pay **4** crowns at dawn')).toEqual([]);
  expect(lostWords(manuscript, 'Home pay 14 crowns at dawn')).toEqual(['4']);
  expect(lostWords(manuscript, 'Home dawn pay 4 crowns at')).toEqual(['dawn']);
});

test("a campaign that import starts knows its issues' own words for the departments", async () => {
  const headings = ['Rumors and Gossip', "Thieves' Guild Postings", 'The Black Letters'];
  const { root } = await imported(
    { 'Session 1.md': headings.map((words) => `## ${words}\n\nRain.\n\n`).join('') },
    { root: tempFolder() },
  );
  const { departments } = readCampaign(root).config;
  expect(headings.map((words) => departmentOf(words, departments)?.id)).toEqual([
    'rumors',
    'guild-postings',
    undefined,
  ]);
  expect(departments[0]).toMatchObject({ id: 'where-we-left-off', recap: true });
});
