import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { docx, docxWithPictures, para } from '../import/support.ts';
import { axeViolations, desk as wide, openPage } from '../support/browser.ts';
import { makeCampaign, tempFolder, writeFiles } from '../support/campaign.ts';
import { startDesk, type TestDesk } from '../support/desk.ts';

const settings = "# Ours\r\ntitle: 'The Crier'\r\nglossary:\r\n  GM: Game Master # that is me\r\n";
const table =
  '<Table name="rivers">\n\n| Current | Factor |\n| --- | --- |\n| Slow | 5 |\n| Swift | 3 |\n\n</Table>\n';
const root = makeCampaign({
  'campaign.yaml': settings,
  'issues/1.md': '---\ntitle: One\ndraft: true\n---\n\nWe met [[Odo]].\n',
  'lore/odo.md': '---\ntitle: Odo\n---\n\nA miller.\n',
  'lore/broken.md': '---\ntitle: Broken\ndraft: yes\ntags: [a\n---\n\nText.\n',
  'rules/swim.md': `---\ntitle: Swim\n---\n\n${table}`,
});
const read = (file: string) => readFileSync(join(root, 'content', file), 'utf8');
const saved = (file: string) => expect.poll(() => read(file), { timeout: 20_000 });
let [desk, page, errors] = [] as unknown as [TestDesk, Page, string[]];
const button = (name: string) => page.getByRole('button', { name, exact: true });
const box = (name: string) => page.getByLabel(name, { exact: true });
const visit = (hash: string) => page.goto(`${desk.origin}/desk/#/${hash}`);

beforeAll(async () => {
  desk = await startDesk(root);
  ({ page, errors } = await openPage(desk.url, wide));
  await button('New issue').waitFor();
});

afterAll(() => expect(errors.filter((error) => !error.includes('422'))).toEqual([]));

test('details that cannot be read are put right as text', async () => {
  await visit('write/content/lore/broken.md');
  await button('Details').click();
  await box('As text').fill('title: Broken\ndraft: yes\ntags: [a]\n');
  await button('Back to the form').click();
  await box('Goes out with').selectOption('1');
  await box('Summary').pressSequentially('Part 2: a tale');
  await saved('lore/broken.md').toBe(
    '---\ntitle: Broken\ndraft: yes\ntags: [a]\nsummary: "Part 2: a tale"\nissue: 1\n---\n\nText.\n',
  );
  expect(await axeViolations(page)).toEqual([]);
});

test('settings keep what was typed, say what is wrong with it, and change no other byte', async () => {
  await page.getByRole('link', { name: 'Settings' }).click();
  for (const section of ['Glossary', 'Coins']) await page.locator('summary', { hasText: section }).click();
  await button('+ Add a coin').click();
  await page.keyboard.type('Crown');
  await box('Symbol').fill('Cr');
  const per = box('How many make one of the first coin');
  await per.pressSequentially('lots');
  await page.getByText('must be a number').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  expect(await per.inputValue()).toBe('lots');
  await per.fill('');
  await button('Remove abbreviation 1').click();
  await saved('campaign.yaml').not.toContain('GM');
  await button('Undo the removal').click();
  await saved('campaign.yaml').toBe(`${settings}coins:\r\n  - name: Crown\r\n    symbol: Cr\r\n`);
});

test('settings choose a tracker and name the fields of the character sheet', async () => {
  await page.locator('summary', { hasText: 'Character sheet' }).click();
  await button('+ Add a field').click();
  await page.keyboard.type('Dex');
  await box('Least').fill('-5');
  await box('Turn tracker').selectOption('For any game');
  await saved('campaign.yaml').toContain('tracker: plain');
  await saved('campaign.yaml').toContain('character: [ { name: Dex, min: -5 } ]');
});

test('lore follows a kind that is renamed in the settings, past an empty box', async () => {
  writeFiles(root, {
    'content/campaign.yaml': `${read('campaign.yaml')}kinds: [{ id: quest, title: Quests }]\r\n`,
    'content/lore/errand.md': '---\ntitle: Errand\nkind: quest\n---\n',
  });
  await visit('settings');
  await page.locator('summary', { hasText: 'Kinds' }).click();
  for (const id of ['', 'job']) {
    await box('One of them').fill(id);
    await page.keyboard.press('Tab');
  }
  await saved('lore/errand.md').toContain('kind: job');
});

test('a calculator is built from the page’s table, with its answer beside it', async () => {
  await visit('write/content/rules/swim.md');
  await button('Calculator').click();
  await button('+ Add an input').click();
  await page.keyboard.type('Body strength');
  await box('Starts at').fill('12');
  await button('+ Add an input').click();
  await page.keyboard.type('Current');
  await box('It is').last().selectOption('A row of a table');
  await box('Formula').fill('strngth * ');
  await button('current.factor').click();
  await page.locator('.formula .error', { hasText: 'strngth' }).waitFor();
  await box('Formula').fill('body_strength * current.factor');
  const trial = page.getByRole('region', { name: 'Try it' });
  await trial.getByText('60', { exact: true }).first().waitFor();
  await trial.getByLabel('Current').selectOption('swift');
  await trial.getByText('36', { exact: true }).first().waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await button('Done').click();
  await saved('rules/swim.md').toContain(
    '  current:\n    label: Current\n    row: rivers\nvalues:\n  result: body_strength * current.factor\n```',
  );
});

test('a table and a calculator are drawn in the text, and open at a click', async () => {
  await page.getByRole('textbox', { name: 'Text' }).getByText('Body strength · Current').waitFor();
  expect(await page.getByRole('textbox', { name: 'Text' }).innerText()).not.toMatch(/[|`]/);
  await page.getByRole('cell', { name: 'Slow' }).click();
  await page.keyboard.press('End');
  await page.keyboard.type(' [[Nobody]]');
  await button('Done').click();
  await saved('rules/swim.md').toMatch(/\| Slow \[\[Nobody\]\] +\| 5 +\|/);
  await page.locator('.md-block td .md-slip').first().waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await page
    .locator('.md-block + .problem-at-line')
    .getByRole('button', { name: 'Take out the link' })
    .click();
  await page.getByText('No problems').waitFor();
  await button('Edit calculator').click();
  expect(await box('Formula').inputValue()).toBe('body_strength * current.factor');
  await button('Done').click();
});

test('a calculator starts from a recipe', async () => {
  writeFiles(root, { 'content/rules/action.md': '---\ntitle: Action\n---\n\nThrow some dice.\n' });
  await visit('write/content/rules/action.md');
  await button('Calculator').click();
  await box('Start from a recipe').selectOption('Fate');
  await box('Start from a recipe').selectOption('Blades pool');
  const trial = page.getByRole('region', { name: 'Try it' });
  await trial.getByRole('textbox', { name: 'Pool' }).fill('6 6');
  await trial.locator('.answer', { hasText: 'Critical' }).waitFor();
  await box('Starts at').fill('3');
  await button('Done').click();
  await saved('rules/action.md').toMatch(
    /```calculator\ninputs:\n {2}rating: .*default: 3 .*Full success \} \}\n```\n*$/s,
  );
  await visit('write/content/rules/swim.md');
});

test('a rule is revised, and a page is made, renamed, deleted and brought back', async () => {
  await button('Revise').click();
  await button('Start the revision').click();
  await page.waitForURL(/swim-1/);
  await visit('pages');
  await button('New lore page').click();
  await box('Title').fill('Odo');
  await page.keyboard.press('Enter');
  await page.getByText('already has').waitFor();
  await box('Title').fill('The Mill');
  await page.keyboard.press('Enter');
  await page.waitForURL(/the-mill/);

  await visit('write/content/lore/odo.md');
  await page.getByText('A miller.').first().waitFor();
  await button('Rename').click();
  await box('New title').fill('Otto');
  await page.keyboard.press('Enter');
  await page.waitForURL(/otto/);
  expect(read('issues/1.md')).toContain('[[Otto]]');
  await button('Delete').click();
  await page.getByText('One links to it.').waitFor();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await button('Undo').waitFor();
  await button('Undo').click();
  await page.waitForURL(/otto/);
  expect(read('lore/otto.md')).toContain('A miller.');
});

test('links follow a title that is typed over, above the text or in the details', async () => {
  await page.getByPlaceholder('Title').fill('Otto Baker');
  await page.keyboard.press('Enter');
  await saved('issues/1.md').toContain('[[Otto Baker]]');
  await button('Details').click();
  await page.getByRole('region', { name: 'Details' }).getByLabel('Title').fill('Old Otto');
  await page.getByRole('link', { name: 'Pages', exact: true }).click();
  await saved('issues/1.md').toContain('[[Old Otto]]');
});

test('a paste that is still on its way arrives after the GM has left the page', async () => {
  const { promise: hasLeft, resolve: leave } = Promise.withResolvers<void>();
  await page.route('**/api/paste', (route) => hasLeft.then(() => route.continue()));
  await visit('write/content/lore/otto.md');
  await page.getByRole('textbox', { name: 'Text' }).evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', '<h2>Debts</h2><p>Many.</p>');
    text.dispatchEvent(new ClipboardEvent('paste', { bubbles: true, cancelable: true, clipboardData }));
  });
  await visit('pages');
  await button('New issue').waitFor();
  leave();
  await saved('lore/otto.md').toContain('## Debts\n\nMany.\n\nA miller.');
});

test('a folder is shown, with what stays private, before it is imported', async () => {
  const folder = tempFolder();
  writeFiles(folder, {
    'Notes/People/Marta.md': '# Marta\n\nThe ferrywoman. %%She is the spy.%%\n',
    'Notes/People/Bo.html': '<h1>Bo &lt;b&gt;</h1><p>A smith.</p><script>document.title = "ran"</script>',
  });
  await page.getByRole('link', { name: 'Import' }).click();
  await box('Choose a folder').setInputFiles(join(folder, 'Notes'));
  await page.getByText('She is the spy.').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  expect(existsSync(join(root, 'content/lore/marta.md'))).toBe(false);
  await button('Import 2 pages').click();
  await page.getByRole('heading', { name: 'Imported 2 lore pages' }).waitFor();
  expect(read('lore/marta.md')).toContain('draft: true');
  expect(await page.title()).not.toBe('ran');
});

test('the drafts that are ticked are published, and the review follows', async () => {
  await visit('pages');
  await button('Publish drafts').click();
  await page.getByRole('checkbox', { name: 'Marta' }).check();
  expect(await axeViolations(page)).toEqual([]);
  await button('Publish 1 draft').click();
  await page.getByRole('heading', { name: 'Review and send' }).waitFor();
  expect(read('lore/marta.md')).not.toContain('draft: true');
  expect(read('lore/the-mill.md')).toContain('draft: true');
});

test('a link to no page is put right by starting the page', async () => {
  await visit('write/content/lore/the-mill.md');
  await page.getByRole('textbox', { name: 'Text' }).fill('Ask [[Quentin Vane]].');
  await saved('lore/the-mill.md').toContain('Quentin');
  await visit('pages');
  await button('Publish drafts').click();
  await page.getByRole('checkbox', { name: 'The Mill' }).check();
  await button('Publish 1 draft').click();
  await page.getByRole('link', { name: 'Open “The Mill”' }).click();
  await button('Start this page').click();
  await page.getByText('No problems').waitFor();
  expect(read('lore/quentin-vane.md')).toContain('draft: true');
});

test.each(['../out.md', '/out.md', 'a/../../out.md', 'a\\..\\out.md'])(
  'a dropped path %s is refused',
  async (path) => {
    const form = new FormData();
    form.append('paths[]', path);
    form.append('files[]', new File(['Text'], 'file'));
    const answer = await desk.call('POST', '/import', form);
    expect([answer.status, (await answer.json()).message]).toEqual([
      422,
      expect.stringContaining('no name for a file'),
    ]);
  },
);

test('an import over the limit is refused, with the limit', async () => {
  expect(await desk.announce('/import', 280)).toEqual([413, expect.stringContaining('250 MB')]);
});

test.each([
  ['pages', 'main'],
  ['write/content/rules/swim.md', '.cm-content'],
])('a document that is dropped on %s is taken to Import', async (screen, target) => {
  await visit(screen);
  await page.locator('.page-list, .cm-content').first().waitFor();
  await page.locator(target).evaluate((element) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(
      new File(['<h1>The Weir</h1><p>It is old.</p>'], 'weir.html', { type: 'text/html' }),
    );
    element.dispatchEvent(new DragEvent('drop', { bubbles: true, cancelable: true, dataTransfer }));
  });
  await button('Import 1 page').waitFor();
});

function dropWordFile(file: Uint8Array) {
  return page.locator('.cm-content').evaluate(
    (element, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'More.DOCX'));
      const { x, bottom } = element.getBoundingClientRect();
      element.dispatchEvent(
        new DragEvent('drop', {
          bubbles: true,
          cancelable: true,
          dataTransfer,
          clientX: x + 20,
          clientY: bottom - 5,
        }),
      );
    },
    [...file],
  );
}

test('a Word file that is dropped on the text goes into that page', async () => {
  writeFiles(root, { 'content/lore/weir.md': '---\ntitle: The Weir\ndraft: true\n---\n\nIt is old.\n' });
  await visit('write/content/lore/weir.md');
  await dropWordFile(docx(para('Eels live there.')));
  await saved('lore/weir.md').toContain('It is old.\n\nEels live there.\n');
});

test('a Word file’s pictures are asked about unless it describes them, now or later', async () => {
  const text = '---\ntitle: The Pool\ndraft: true\n---\n\nType `![](a.png)` for a picture.\n';
  writeFiles(root, { 'content/lore/pool.md': text });
  await visit('write/content/lore/pool.md');
  await dropWordFile(await docxWithPictures(para('Deep.'), { red: '', green: 'Weed', blue: '' }));
  async function describe(title: string, words: string) {
    const dialog = page.getByRole('dialog', { name: title });
    await expect
      .poll(() => dialog.locator('img').evaluate((image: HTMLImageElement) => image.naturalWidth))
      .toBe(90);
    await dialog.getByLabel('What does it show?').pressSequentially(words);
    await button('Save the description').click();
  }
  await describe('Describe picture 1 of 2', 'A [red] eel');
  await page.getByRole('dialog', { name: 'Describe picture 2 of 2' }).press('Escape');
  await saved('lore/pool.md').toMatch(/!\[A \\\[red\\\] eel\]\(.*\s+!\[Weed\]\(.*\s+!\[\]\(/);
  await page.reload();
  await button('Describe 1 picture').click();
  await describe('Describe the picture', 'Water');
  await saved('lore/pool.md').toContain('![Water](pictures/');
  await saved('lore/pool.md').toContain(text);
  await button('Describe 1 picture').waitFor({ state: 'detached' });
});

test('a page whose issue has gone says so in the list', async () => {
  writeFiles(root, { 'content/lore/dyke.md': '---\ntitle: The Dyke\nissue: 99\n---\n\nIt leaks.\n' });
  await visit('pages');
  await page.getByText('Waits for a missing issue').first().waitFor();
  rmSync(join(root, 'content/lore/dyke.md'));
});

test('a draft that no issue takes out is published from its own page', async () => {
  writeFiles(root, { 'content/lore/mill.md': '---\ntitle: The Mill\ndraft: true\n---\n\nIt turns.\n' });
  await visit('write/content/lore/mill.md');
  await button('Publish').click();
  await button('Publish 1 draft').click();
  await saved('lore/mill.md').not.toContain('draft');
  await page.getByLabel('What to send').waitFor();
  await visit('write/content/lore/mill.md');
  await page.getByRole('link', { name: 'Update the site' }).waitFor();
});

test('a picture over the limit is refused before it is sent, with the limit', async () => {
  writeFiles(root, { 'content/lore/moor.md': '---\ntitle: The Moor\ndraft: true\n---\n\nIt is wide.\n' });
  await visit('write/content/lore/moor.md');
  const uploads: string[] = [];
  page.on('request', (request) => request.url().endsWith('/pictures') && uploads.push(request.url()));
  await page.getByText('It is wide.').first().waitFor();
  await page.getByRole('textbox', { name: 'Text' }).evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(51 * 2 ** 20)], 'moor.png', { type: 'image/png' }));
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await page.getByLabel('What does it show?').fill('Heather');
  await page.keyboard.press('Enter');
  await page.getByText('A picture can be at most 50 MB.').waitFor();
  expect(uploads).toEqual([]);
});
