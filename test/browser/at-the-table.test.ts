import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { axeViolations, desk, openPage, phone } from '../support/browser.ts';
import { everyFile, sampleSite, serve } from '../support/site.ts';

let site: Awaited<ReturnType<typeof serve>>;
const soon = { timeout: 10_000 };

beforeAll(async () => {
  site = await serve(await sampleSite(), 'dq');
});

afterAll(() => site.close());

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const prompt = (page: Page) => expect.poll(() => page.locator('.controls p').textContent(), soon);

async function addFigures(page: Page, name: string, base: number, side: string, count = 1) {
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Base initiative').fill(String(base));
  const add = button(page, `Add to ${side} side`);
  await add.tap({ trial: true });
  const { x, y } = (await add.boundingBox())!;
  for (let each = 0; each < count; each++) await page.touchscreen.tap(x + 30, y + 20);
}

test('eight figures are run from one spot, through a reload and an undo', async () => {
  const { page, errors } = await openPage(`${site.url}tracker/`);
  await button(page, 'Add to our side').tap();
  await page.getByText('Enter a whole number from 0 to 200.').waitFor();
  await addFigures(page, 'Aldric', 25, 'our');
  await addFigures(page, 'Porter', 12, 'our', 3);
  await addFigures(page, 'Scout', 30, 'their');
  await addFigures(page, 'Orc', 22, 'their', 3);
  for (const name of ['Engaged: Aldric', 'Engaged: Orc', 'Withdraw: Aldric']) await button(page, name).tap();
  await page.getByLabel('Our die').fill('6');
  await prompt(page).toBe('Check the leaders’ rolls.');
  await page.getByLabel('Our leader').selectOption('1');
  await page.getByLabel('Their die').fill('5');
  await page.getByRole('heading', { name: '7 against 5: Our side +2' }).waitFor();

  const { x, y } = (await button(page, 'Next').boundingBox())!;
  const goOn = () => page.touchscreen.tap(x + 30, y + 20);
  for (const name of ['Aldric', 'Orc', 'Scout']) {
    await prompt(page).toBe(`Now: ${name}`);
    await goOn();
  }
  await prompt(page).toBe('Now: Aldric (open to a free attack at −20%)');
  await button(page, 'Flees: Aldric').tap();
  await page.reload();
  await prompt(page).toBe('Now: Aldric (open to a free attack, no penalty)');
  await button(page, 'Undo').tap();
  await prompt(page).toBe('Now: Aldric (open to a free attack at −20%)');
  expect(await axeViolations(page)).toEqual([]);

  for (const words of [
    'Now: Orc 2 and Orc 3, simultaneously',
    'Now: Porter and Porter 2 and Porter 3, simultaneously',
    'Turn 1 is over.',
    'Turn 2: roll, or type the leaders’ dice.',
    'Now: Orc',
  ]) {
    await goOn();
    await prompt(page).toBe(words);
  }
  expect(errors).toEqual([]);
});

test('a figure is marked, changed and taken out by keyboard', async () => {
  const { page, errors } = await openPage(`${site.url}tracker/`);
  await addFigures(page, 'Orc', 22, 'their');
  await button(page, 'Engaged: Orc').press('Enter');
  await page
    .getByRole('list', { name: 'Engaged', exact: true })
    .locator('[aria-pressed=true]:focus')
    .waitFor();
  await button(page, 'Orc Theirs').press('Enter');
  const dialog = page.getByRole('dialog', { name: 'Orc' });
  await dialog.getByLabel('Base initiative').fill('17');
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await page.getByRole('listitem').getByText('17').waitFor();
  await page.keyboard.press('Enter');
  await button(page, 'Out of the fight').press('Enter');
  await button(page, 'Bring back Orc').press('Enter');
  await button(page, 'Orc Theirs').waitFor();
  expect(errors).toEqual([]);
});

test('dice in prose roll by tap and by key', async () => {
  const { page, errors } = await openPage(`${site.url}rules/initiative/`);
  await button(page, 'D5').first().tap();
  expect(await page.locator('.dice-slip b').textContent()).toMatch(/^[1-5]$/);
  await button(page, 'D10').first().press('Space');
  await expect.poll(() => page.locator('.announcer').textContent(), soon).toMatch(/^D10 rolled ([1-9]|10)$/);
  await page.keyboard.press('Escape');
  expect(await page.locator('.dice-slip').count()).toBe(0);
  expect(errors).toEqual([]);
});

test('the screen finds a table by its title, and a row by its words', async () => {
  const { page, errors } = await openPage(`${site.url}screen/`);
  const rows = () => page.locator('tbody th:visible').allTextContents();
  await page.getByLabel('Find', { exact: true }).fill('landing surfaces');
  expect(await rows()).toEqual(['Water or a haystack', 'Even ground', 'Uneven ground']);
  await page.getByLabel('Find', { exact: true }).fill('HELMET quilt');
  expect(await rows()).toEqual(['Quilted hood']);
  await page.getByLabel('Find', { exact: true }).fill('zeppelin');
  expect(await page.getByRole('link', { name: 'Search the whole site' }).getAttribute('href')).toContain(
    '?q=zeppelin',
  );
  expect(errors).toEqual([]);
});

test.each([
  'screen/',
  'calculators/',
  'calculators/falling/',
  'calculators/infection/',
  'tracker/',
  'character/',
])('%s has no accessibility fault and no sideways scroll, by day or night', async (address) => {
  for (const options of [phone, { ...desk, colorScheme: 'dark' as const }]) {
    const { page, errors } = await openPage(site.url + address, options);
    await page.locator('astro-island[ssr]').waitFor({ state: 'detached' });
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(options.viewport.width);
    expect(errors).toEqual([]);
  }
});

test('a calculator loads at most 20 kB of script, and only once it is in view', async () => {
  const files = everyFile(await sampleSite());
  const { page } = await openPage(undefined, { ...phone, serviceWorkers: 'block' });
  const fetched = new Set<string>();
  page.on('request', (request) => {
    if (request.resourceType() === 'script') fetched.add(files.get(request.url().slice(site.url.length))!);
  });
  await page.goto(`${site.url}issues/14/`, { waitUntil: 'networkidle' });
  const atFirst = [...fetched];
  expect(atFirst.join()).not.toContain('The working');
  await page.locator('.calculator').first().scrollIntoViewIfNeeded();
  await page.locator('astro-island:not([ssr])').first().waitFor({ state: 'attached' });
  const scripts = [...fetched].slice(atFirst.length);
  const loader = (await page.locator('body script:not([src])').allTextContents()).join('');
  const size = (texts: string[]) => texts.reduce((sum, text) => sum + gzipSync(text).length, 0);
  expect(scripts.join()).toContain('The working');
  expect(size([...scripts, loader])).toBeLessThanOrEqual(20_000);
  expect(size([...scripts, ...atFirst])).toBeLessThanOrEqual(20_000);
});
