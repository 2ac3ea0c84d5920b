import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openPage, phone } from '../support/browser.ts';
import { sampleSite, serve } from '../support/site.ts';

let site: Awaited<ReturnType<typeof serve>>;

beforeAll(async () => {
  site = await serve(await sampleSite(), 'dq');
});

afterAll(() => site.close());

describe.each([true, false])('with the back/forward cache: %s', (backForwardCache) => {
  /** Playwright's locators don't work in a page that the cache has restored, so these tests evaluate instead. */
  const shown = (page: Page, expression: string) =>
    expect.poll(() => page.evaluate(expression).catch(String));
  const text = (selector: string) => `document.querySelector(${JSON.stringify(selector)}).textContent`;
  const value = (selector: string) => `document.querySelector(${JSON.stringify(selector)}).value`;

  async function open(address: string) {
    const { page } = await openPage(undefined, { ...phone, backForwardCache, serviceWorkers: 'block' });
    await page.addInitScript(`addEventListener('pageshow', (event) => (window.restored = event.persisted))`);
    await page.goto(site.url + address);
    return page;
  }

  async function back(page: Page) {
    const from = await page.evaluate('location.pathname');
    await page.evaluate('setTimeout(() => history.back())');
    await shown(page, `[location.pathname === '${from}', window.restored]`).toEqual([
      false,
      backForwardCache,
    ]);
  }

  async function onSheet(page: Page, figures: Record<string, string>) {
    await page.goto(`${site.url}character/`);
    for (const [label, figure] of Object.entries(figures)) await page.getByLabel(label).fill(figure);
  }

  test('a calculator keeps what was typed, and follows the sheet in the rest', async () => {
    const page = await open('');
    await onSheet(page, { Name: 'Aldric', '(AG)': '18' });
    await page.goto(`${site.url}calculators/falling/`);
    await page.getByText('Aldric gave Agility').waitFor();
    await page.getByLabel('Height').fill('40');
    await page.reload();
    await shown(page, text('output[name=landing]')).toBe('32%');
    expect(new URL(page.url()).search).toBe('?height=40');
    await onSheet(page, { '(AG)': '21' });
    await back(page);
    await shown(page, text('output[name=landing]')).toBe('44%');
  });

  test('a rule page keeps its inputs, even after a jump to a heading', async () => {
    const page = await open('rules/falling/');
    await page.getByLabel('Height').scrollIntoViewIfNeeded();
    await page.locator('astro-island[ssr]').waitFor({ state: 'detached' });
    await page.getByLabel('Height').fill('55');
    await page.getByLabel('Steep slope').check();
    await page.evaluate(
      `new Promise((done) => { onhashchange = () => done(); location.hash = 'calculator-falling'; })`,
    );
    await page.goto(`${site.url}rules/`);
    await back(page);
    await shown(page, text('output[name=damage]')).toBe('11 EN');
    await shown(page, text('output[name=factor]')).toBe('3');
    await shown(page, value('input[name=height]')).toBe('55');
  });

  test('the tracker follows the sheet, and keeps a figure that was half typed', async () => {
    const page = await open('');
    await onSheet(page, { Name: 'Aldric', '(AG)': '18', '(PC)': '9' });
    await page.goto(`${site.url}tracker/`);
    await page.getByRole('button', { name: 'Add Aldric (27)' }).tap();
    await page.getByLabel('Name').fill('Troll');
    await onSheet(page, { '(AG)': '21' });
    await page.getByRole('button', { name: 'New character' }).tap();
    await page.getByLabel('Name').fill('Brenna');
    await back(page);
    await shown(page, text('.tracker li > b')).toBe('30');
    await shown(page, text('.tracker form')).toContain('Add Brenna');
    await shown(page, value('#new-name')).toBe('Troll');
  });

  test('the screen keeps what Find was narrowed to', async () => {
    const page = await open('screen/');
    await page.getByLabel('Find', { exact: true }).fill('parry 5');
    await page.goto(`${site.url}rules/`);
    await back(page);
    await shown(page, value('#_find')).toBe('parry 5');
    await shown(page, `document.querySelectorAll('.named-table:not(.unmatched)').length`).toBe(1);
  });

  test('the night theme stays, and the More menu is closed', async () => {
    const page = await open('rules/');
    await page.getByRole('button', { name: 'More' }).tap();
    await page.locator('#_menu').getByRole('link', { name: 'Glossary' }).tap();
    await page.waitForURL(/glossary/);
    await page.getByRole('button', { name: 'night theme' }).tap();
    await back(page);
    await shown(page, 'document.documentElement.dataset.theme').toBe('night');
    await shown(page, `document.querySelector('#_menu').checkVisibility()`).toBe(false);
  });
});

test('a second tab follows the theme, and its tracker the sheet', async () => {
  const { page, context } = await openPage(`${site.url}character/`);
  const tab = await context.newPage();
  await tab.goto(`${site.url}tracker/`);
  await page.getByRole('button', { name: 'night theme' }).tap();
  await tab.locator('html[data-theme=night]').waitFor();
  for (const [label, text] of Object.entries({ Name: 'Aldric', '(AG)': '18', '(PC)': '9' })) {
    await page.getByLabel(label).fill(text);
  }
  await tab.getByRole('button', { name: 'Add Aldric (27)' }).tap();
  await page.getByLabel('(PC)').fill('12');
  await page.getByLabel('Name').fill('Sir Aldric');
  await expect.poll(() => tab.locator('.tracker li').textContent()).toMatch(/^30Sir Aldric/);
  expect(await tab.getByRole('button', { name: /^Add .*Aldric/ }).count()).toBe(0);
});
