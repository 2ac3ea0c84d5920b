import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { svg } from '../edition/read.ts';
import { axeViolations, desk as wide, openPage } from '../support/browser.ts';
import { makeCampaign, page as pageFile } from '../support/campaign.ts';
import { startDesk } from '../support/desk.ts';

const root = makeCampaign({
  'campaign.yaml': 'title: The Arkham Advertiser\naccent: #7a1f1f # oxblood\n',
  'issues/1.md': pageFile({ title: 'Lights on the Reef' }, 'Three boats went out.'),
  'seal.svg': svg(),
});
const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 30_000 });
const saved = (file: string) => eventually(() => readFileSync(join(root, 'content', file), 'utf8'));
let [page, errors] = [] as unknown as [Page, string[]];
const front = (theme: string) => page.frameLocator(`iframe[src$="${theme}"]`);
const style = (theme: string, selector: string, property: string) =>
  eventually(() =>
    front(theme)
      .locator(selector)
      .evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property)
      .catch(() => 'reloading'),
  );

beforeAll(async () => {
  const desk = await startDesk(root);
  ({ page, errors } = await openPage(desk.url, wide));
  await page.getByRole('link', { name: 'Look' }).click();
});

afterAll(() => expect(errors).toEqual([]));

test('each theme is shown on the campaign’s own front page, by day or by night', async () => {
  const fonts = { gazette: 'Alegreya', broadsheet: 'Playfair', terminal: 'Oxanium', plain: 'Inter' };
  for (const [theme, font] of Object.entries(fonts)) await style(theme, 'h1', 'font-family').toContain(font);
  expect(await front('plain').locator('.lead h2').textContent()).toContain('Lights on the Reef');
  await page.getByRole('button', { name: 'By night' }).click();
  await style('plain', 'html', '--paper').toBe('#111317');
  await page.getByRole('button', { name: 'By night' }).click();
});

test('a theme, an accent and a logo are saved, and the preview follows', async () => {
  const accent = page.getByLabel('Accent colour');
  expect(await accent.inputValue()).toBe('#7a1f1f');
  await accent.fill('navvy');
  await page.getByText('Did you mean "navy"?').waitFor();
  await page.getByRole('button', { name: 'Navy' }).click();
  await page.getByRole('radio', { name: /^Terminal/ }).check();
  await page.getByLabel('Logo', { exact: true }).selectOption('seal.svg');
  await saved('campaign.yaml').toBe(
    'title: The Arkham Advertiser\naccent: "#234a94" # oxblood\ntheme: terminal\nlogo: seal.svg\n',
  );
  await style('plain', 'html', '--touch').toBe('#234a94');
  await style('gazette', '.logo', 'display').toBe('inline');
  const address = await page.locator('iframe').first().getAttribute('src');
  expect(await (await page.request.get(new URL('/issues/1/', address!).href)).text()).toContain('Oxanium');
  expect(await page.getByRole('link', { name: 'update the site' }).getAttribute('href')).toBe('#/send/.site');
});

test('a stylesheet is started, checked as it is typed, and followed', async () => {
  await page.getByRole('button', { name: 'Start a stylesheet' }).click();
  const text = page.getByLabel('content/theme.css');
  await saved('theme.css').toContain('--paper');
  await text.fill('\nh1 {\n  color: teal;\n');
  await page.getByText('Line 2: The "{" of this rule is never closed.').waitFor();
  await text.fill('h1 { color: teal; }\n');
  await style('terminal', 'h1', 'color').toBe('rgb(0, 128, 128)');
  await page.locator('iframe').evaluateAll((frames) => frames.forEach((frame) => frame.remove()));
  expect(await axeViolations(page)).toEqual([]);
});
