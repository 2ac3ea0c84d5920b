import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { stored } from '../site/stored/index.ts';
import { axeViolations, openPage } from '../support/browser.ts';
import { sampleSite, serve } from '../support/site.ts';

let site: Awaited<ReturnType<typeof serve>>;
const key = 'questcrier:/dq/:characters';

beforeAll(async () => {
  site = await serve(await sampleSite(), 'dq');
});

afterAll(() => site.close());

async function openHolding(text?: string) {
  const opened = await openPage(site.url);
  if (text) await opened.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
  await opened.page.goto(`${site.url}character/`);
  return opened;
}

const held = (page: Page) => page.evaluate((key) => localStorage.getItem(key), key);
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const switcher = (page: Page) => page.getByLabel('Character', { exact: true });
const names = (page: Page) => switcher(page).locator('option').allTextContents();
const base = (page: Page) => expect.poll(() => page.locator('output[name=base]').textContent());

async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('figures entered once fill a calculator, even one open in another tab', async () => {
  const { page, context, errors } = await openHolding();
  await page.getByLabel('Name').fill('Aldric');
  await page.getByLabel('Agility (AG)').fill('18');
  await page.getByLabel('Perception (PC)').fill('9');
  const tab = await context.newPage();
  await tab.goto(`${site.url}calculators/initiative/`);
  await base(tab).toBe('27');
  await tab.getByText('Aldric gave Modified Agility, Perception.').waitFor();

  await button(page, 'New character').click();
  await page.keyboard.type('Brenna');
  await page.getByLabel('Agility (AG)').fill('900');
  await tab.getByText('Brenna gave “900”. Enter a whole number from 0 to 100.').waitFor();
  await base(tab).toMatch(/^Check/);
  expect(await axeViolations(page)).toEqual([]);

  await switcher(page).selectOption('Aldric');
  await base(tab).toBe('27');
  await tab.goto(`${site.url}calculators/initiative/?agility=10`);
  await base(tab).toBe('19');
  expect(errors).toEqual([]);
});

test('figures that the campaign doesn’t ask for are kept, and go with an export', async () => {
  const { page } = await openHolding(stored('characters-1'));
  await page.getByLabel('Agility (AG)').fill('11');
  await page.getByText('luck 7').waitFor();
  const { characters } = JSON.parse(await downloaded(page, 'Export'));
  expect(characters[1].figures).toEqual({ ps: '12', swimmer: 'true', luck: '7', ag: '11' });
});

async function pick(page: Page, text: string) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
  await chooser.setFiles({ name: 'party.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

const notice = (page: Page) => expect.poll(() => page.locator('.notice:visible').allTextContents());
const chosen = (page: Page) => switcher(page).locator('option:checked').textContent();

test('an import offers to update a namesake, and a wrong file changes nothing', async () => {
  const { page, errors } = await openHolding();
  await page.getByLabel('Name').fill('Aldric ');
  await page.getByLabel('Agility (AG)').fill('12');
  await pick(page, stored('characters-1'));
  await page.getByRole('dialog').getByRole('row', { name: 'Agility (AG) 12 18' }).waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Update Aldric').click();
  await notice(page).toEqual(['Added Brenna. Updated Aldric.']);
  expect([await chosen(page), await page.getByLabel('Agility (AG)').inputValue()]).toEqual(['Aldric', '18']);
  await pick(page, stored('characters-1'));
  await notice(page).toEqual(['Already here: Aldric, Brenna.']);

  const before = await held(page);
  await pick(page, '[1, 2]');
  await page.locator('.notice', { hasText: 'is not a file of characters' }).waitFor();
  expect(await held(page)).toBe(before);
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Delete').click();
  await expect.poll(() => names(page)).toEqual(['Aldric']);
  expect(errors).toEqual([]);
});

test('a namesake can be refused, or kept beside the other just once', async () => {
  const { page } = await openHolding(stored('characters-1').replace('"18"', '"11"'));
  await pick(page, stored('characters-1'));
  await page.getByRole('dialog').press('Escape');
  await notice(page).toEqual(['Already here: Brenna. Left Aldric unchanged.']);
  await pick(page, stored('characters-1'));
  await button(page, 'Keep both').click();
  await notice(page).toEqual(['Already here: Brenna. Added Aldric 2.']);
  expect(await chosen(page)).toBe('Aldric 2');
  await pick(page, stored('characters-1'));
  await notice(page).toEqual(['Already here: Aldric 2, Brenna.']);
  expect(await names(page)).toEqual(['Aldric', 'Brenna', 'Aldric 2']);
});

test('New saves nobody until something is typed', async () => {
  const { page } = await openHolding(stored('characters-1'));
  for (let tap = 0; tap < 3; tap++) await button(page, 'New character').tap();
  expect(await held(page)).toBe(stored('characters-1'));
  await page.keyboard.type('Zyr');
  await button(page, 'New character').tap();
  await page.reload();
  await expect.poll(() => names(page)).toEqual(['Aldric', 'Brenna', 'Zyr']);
});

test.each([true, false])(
  'persistent storage is asked for (granted: %s), or else a link is offered',
  async (granted) => {
    const { page } = await openPage();
    await page.addInitScript(
      `navigator.storage.persist = async () => { window.asked = true; return ${granted}; }`,
    );
    await page.goto(`${site.url}character/`);
    await page.getByLabel('Name').fill('Aldric');
    await page.waitForFunction('window.asked');
    await expect
      .poll(() => page.getByRole('link', { name: 'restores Aldric' }).count())
      .toBe(granted ? 0 : 1);
  },
);

test('the link restores the character as last typed, once, and never over newer figures unasked', async () => {
  const { page } = await openHolding();
  await page.getByLabel('Name').fill('Ælfric & “Co” #1');
  await page.getByLabel('Agility (AG)').fill('21');
  const link = (await page.getByRole('link', { name: 'restores' }).getAttribute('href'))!;
  expect(link.split('#')[0]).toBe(`${site.url}character/`);

  const { page: fresh, errors } = await openPage(link);
  await notice(fresh).toEqual(['Added Ælfric & “Co” #1.']);
  expect(await fresh.getByLabel('Agility (AG)').inputValue()).toBe('21');
  await fresh.getByLabel('Agility (AG)').fill('22');
  await fresh.reload();
  await fresh.goto(link);
  await button(fresh, 'Cancel').click();
  expect(await fresh.getByLabel('Agility (AG)').inputValue()).toBe('22');
  await fresh.goto(link.slice(0, -20));
  await notice(fresh).toEqual(['This link has been cut short or damaged. Nothing was changed.']);
  expect(errors).toEqual([]);
});

test.each([
  ['{"questcrier":"charac', 'can’t be read'],
  ['{"questcrier":"characters","version":2}', 'newer version'],
])('storage holding %s is explained, offered and left alone', async (text, words) => {
  const { page, errors } = await openHolding(text);
  await page.getByLabel('Name').fill('Aldric');
  expect(await page.getByRole('alert').textContent()).toContain(words);
  expect(await downloaded(page, 'Download what is there')).toBe(text);
  expect(await held(page)).toBe(text);
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Replace it').click();
  expect(await held(page)).toContain('Aldric');
  expect(errors).toEqual([]);
});

test('blocked storage is explained, and calculators still work', async () => {
  const { page, errors } = await openPage();
  await page.addInitScript(
    `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })`,
  );
  await page.goto(`${site.url}character/`);
  expect(await page.getByRole('alert').textContent()).toContain('doesn’t let the site save');
  await page.goto(`${site.url}calculators/initiative/?agility=1&perception=2`);
  await base(page).toBe('3');
  expect(errors).toEqual([]);
});

test('full storage is explained, and the character can still be exported', async () => {
  const { page } = await openHolding();
  await page.evaluate(`for (let size = 1 << 22, count = 0; size; ) {
    try { localStorage.setItem(count++, 'x'.repeat(size)); } catch { size >>= 1; }
  }`);
  await page.getByLabel('Name').fill('Aldric');
  expect(await page.getByRole('alert').textContent()).toContain('storage is full');
  expect(await downloaded(page, 'Export')).toContain('Aldric');
});
