import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { axeViolations, openPage } from '../support/browser.ts';
import { makeCampaign, page as pageText, tempFolder } from '../support/campaign.ts';
import { startDesk, type TestDesk } from '../support/desk.ts';

const body = 'Odo keeps the inn.\n\nHe owes the guild.';
const names = ['merged', 'disputed', 'renamed', 'full', 'closed', 'stopped', 'left-open'];
const root = makeCampaign({
  ...Object.fromEntries(names.map((name) => [`lore/${name}.md`, pageText({ title: name }, body)])),
  'lore/latin.md': Buffer.from(pageText({ title: 'Latin' }, 'Café'), 'latin1'),
});
const fullDisk = join(tempFolder(), 'full');
const env = { FULL_DISK: fullDisk, NODE_OPTIONS: `--import=${new URL('full-disk.js', import.meta.url)}` };
let desk: TestDesk;
let tab: Page;

const pathOf = (name: string) => join(root, `content/lore/${name}.md`);
const saved = (name: string) => readFileSync(pathOf(name), 'utf8');
const soon = <Value>(read: () => Value) => expect.poll(read, { timeout: 30_000 });
const shown = (page = tab) => page.locator('.cm-content').innerText();
const shot = (name: string) =>
  process.env.SHOTS && tab.screenshot({ path: `${process.env.SHOTS}/${name}.png` });

function editElsewhere(name: string, from: string, to: string) {
  writeFileSync(pathOf(name), saved(name).replace(from, to));
}

async function write(name: string, page = tab) {
  await page.goto('about:blank');
  await page.goto(`${desk.url}#/write/content/lore/${name}.md`);
  await page.locator('.cm-content').waitFor();
  return page;
}

async function type(words: string, page = tab) {
  await page.locator('.cm-content').press('ControlOrMeta+End');
  await page.keyboard.insertText(words);
}

/** Makes a change elsewhere while a save is on its way. */
async function during(change: () => void) {
  await tab.route('**/pages/text', (route) => (change(), route.continue()), { times: 1 });
}

beforeAll(async () => {
  desk = await startDesk(root, { env });
  tab = (await openPage(undefined, { viewport: { width: 768, height: 900 } })).page;
  tab.context().setDefaultTimeout(60_000);
});

test('typing in two tabs and in another program all ends up in the file', async () => {
  const [first, second] = [await write('merged'), await write('merged', await tab.context().newPage())];
  await during(() => editElsewhere('merged', 'inn', 'mill'));
  await type('One.', first);
  await soon(() => shown(second)).toMatch(/mill[^]*One\./);
  await type(' Two.', second);
  await soon(() => shown(first)).toMatch(/mill[^]*One\. Two\./);
  expect(saved('merged')).toBe(`${pageText({ title: 'merged' }, body.replace('inn', 'mill'))}One. Two.`);
  await second.close();
});

test('a conflict shows both sides, outlasts a reload, and leaves the loser in the history', async () => {
  await write('disputed');
  await type('He pays');
  await soon(() => saved('disputed')).toContain('He pays');
  await tab.getByText('Saved', { exact: true }).waitFor();
  await tab.route('**/pages/text', (route) => route.abort());
  await type(' in gold.');
  editElsewhere('disputed', 'He pays', 'He pays with fish.');
  await tab.unrouteAll();
  const sides = tab.getByRole('group', { name: 'Both versions' });
  await sides.waitFor();
  await tab.reload();
  await sides.waitFor();
  expect(await sides.getByRole('cell').allInnerTexts()).toEqual(['He pays in gold.', 'He pays with fish.']);
  await tab.locator('.cm-content').waitFor();
  await shot('conflict');
  expect(await axeViolations(tab)).toEqual([]);
  await tab.getByRole('button', { name: 'Keep theirs' }).click();
  await soon(() => shown()).toContain('with fish');

  await tab.getByRole('button', { name: 'History' }).click();
  await tab.getByRole('radio', { name: 'not saved' }).first().check();
  await tab.locator('.changes ins', { hasText: 'gold' }).waitFor();
  await shot('history');
  expect(await axeViolations(tab)).toEqual([]);
  await tab.getByRole('button', { name: 'Restore this version' }).click();
  await soon(() => saved('disputed')).toMatch(/He pays in gold\.$/);
});

test('typing follows a file that was renamed, and puts back one that was deleted', async () => {
  await write('renamed');
  renameSync(pathOf('renamed'), pathOf('moved'));
  await type('Still here.');
  await tab.getByRole('button', { name: 'Carry on there' }).click();
  await tab.waitForURL(/moved\.md/);
  await soon(() => shown()).toContain('Still here.');
  expect(saved('moved')).toContain('Still here.');

  rmSync(pathOf('moved'));
  await type(' And now.');
  await tab.getByRole('button', { name: 'Put it back' }).click();
  await tab.getByText('Saved', { exact: true }).waitFor();
  expect(saved('moved')).toMatch(/keeps the inn[^]*Still here\. And now\./);
});

test('a file in an old encoding is converted when the GM says so', async () => {
  await write('latin');
  await tab.getByRole('button', { name: 'Convert it' }).click();
  await tab.getByText('old encoding').waitFor({ state: 'hidden' });
  await type('Thé');
  await soon(() => saved('latin')).toMatch(/Café\nThé$/);
});

test('a full disk is reported on every screen, harms nothing, and is outwaited', async () => {
  await write('full');
  const before = saved('full');
  writeFileSync(fullDisk, '');
  await type('No room.');
  await tab.getByRole('alert').getByText('The disk is full').waitFor();
  await shot('full');
  await tab.getByRole('link', { name: 'Pages', exact: true }).click();
  await tab.getByRole('alert').getByText('content/lore/full.md').waitFor();
  expect(saved('full')).toBe(before);
  rmSync(fullDisk);
  await soon(() => saved('full')).toBe(`${before}No room.`);
  expect(readdirSync(join(root, 'content/lore')).filter((name) => name.startsWith('.'))).toEqual([]);
});

test('the last key before a tab closes is saved', async () => {
  const closing = await write('closed', await tab.context().newPage());
  await type('Last words.', closing);
  await closing.close({ runBeforeUnload: true });
  await soon(() => saved('closed')).toContain('Last words.');
});

test('what was typed while the desk was stopped is saved when it comes back on another port', async () => {
  const closing = await write('stopped', await tab.context().newPage());
  await write('left-open');
  await desk.close();
  const long = randomBytes(90_000).toString('hex');
  await type(`Whispered.\n${long}`, closing);
  await type('Left open.');
  await closing.getByRole('alert').getByText('Not saved').waitFor();
  await tab.getByRole('alert').getByText('Not saved').waitFor();
  await shot('stopped');
  await closing.close({ runBeforeUnload: true });
  editElsewhere('stopped', 'inn', 'mill');
  const cookies = JSON.stringify(await tab.context().cookies());
  expect(cookies).not.toMatch(new RegExp(`Whispered|stopped|${desk.key}`));

  const former = desk.origin;
  desk = await startDesk(root, { home: desk.home });
  expect(desk.origin).not.toBe(former);
  await (await tab.context().newPage()).goto(desk.url);
  await soon(() => saved('stopped')).toBe(
    `${pageText({ title: 'stopped' }, body.replace('inn', 'mill'))}Whispered.\n${long}`,
  );

  // The tab that was left open follows, and carries on.
  await tab.waitForURL(`${desk.origin}/**`);
  await type(' More.');
  await soon(() => saved('left-open')).toMatch(/guild\.\nLeft open\. More\.$/);
  expect(JSON.stringify(await tab.context().cookies())).not.toContain('unsaved');
});
