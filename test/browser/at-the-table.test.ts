import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { axeViolations, desk, openPage, phone } from '../support/browser.ts';
import { budgets, weighCalculator } from '../support/budgets.ts';
import { sampleSite, serve } from '../support/site.ts';

let site: Awaited<ReturnType<typeof serve>>;

beforeAll(async () => {
  site = await serve(await sampleSite(), 'dq');
});

afterAll(() => site.close());

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('dice in prose roll by tap and by key', async () => {
  const { page, errors } = await openPage(`${site.url}rules/initiative/`);
  await button(page, 'D5').first().tap();
  expect(await page.locator('.dice-slip b').textContent()).toMatch(/^[1-5]$/);
  await button(page, 'D10').first().press('Space');
  await expect.poll(() => page.locator('.announcer').textContent()).toMatch(/^D10 rolled ([1-9]|10)$/);
  await page.keyboard.press('Escape');
  expect(await page.locator('.dice-slip').count()).toBe(0);
  expect(errors).toEqual([]);
});

test('the daily damage of an infection is never under 1', async () => {
  const { page } = await openPage(`${site.url}rules/infection/`);
  await page.evaluate('Math.random = () => 0');
  await button(page, 'D10 − 4').tap();
  expect(await page.locator('.dice-slip').textContent()).toBe('1D10 − 41 − 4, raised to 1');
});

test('Roll throws only the dice that weren’t typed, after a reload too', async () => {
  const { page } = await openPage(`${site.url}calculators/initiative/`);
  const [ours, theirs] = ['our_roll', 'their_roll'].map((name) => page.locator(`input[name=${name}]`));
  const rollWith = async (random: number) => {
    await page.locator('astro-island[ssr]').waitFor({ state: 'detached' });
    await page.evaluate(`Math.random = () => ${random}`);
    await button(page, 'Roll').tap();
    return [await ours.inputValue(), await theirs.inputValue()];
  };
  await ours.fill('7');
  expect(await rollWith(0)).toEqual(['7', '1']);
  await page.reload();
  expect(await rollWith(0.99)).toEqual(['7', '5']);
  await theirs.fill('2');
  expect(await button(page, 'Roll').isDisabled()).toBe(true);
  await button(page, 'Clear').tap();
  expect(await rollWith(0)).toEqual(['1', '1']);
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

test('the screen does without the calculators’ script', async () => {
  const { page } = await openPage(undefined, { ...phone, serviceWorkers: 'block' });
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  await page.goto(`${site.url}screen/`);
  const code = (await Promise.all(scripts)).join();
  expect([code.includes('unmatched'), code.includes('The working')]).toEqual([true, false]);
});

test('the large answer keeps the space before a unit that has a tip', async () => {
  const { page } = await openPage(`${site.url}calculators/falling/`);
  expect(await page.locator('.answer output:has(abbr)').innerText()).toBe('6 EN');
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
  const { atFirst, own, size } = await weighCalculator(`${site.url}issues/14/`);
  expect(atFirst.join()).not.toContain('The working');
  expect(own.join()).toContain('The working');
  expect(size).toBeLessThanOrEqual(budgets.calculator);
});
