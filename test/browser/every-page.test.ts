import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { axeViolations, desk, layoutShifts, openPage, phone } from '../support/browser.ts';
import { budgets, weighPage } from '../support/budgets.ts';
import { sampleSite, serve } from '../support/site.ts';

let site;
beforeAll(async () => (site = await serve(await sampleSite(), '/crier/')));
afterAll(() => site.close());

const oneOfEachKind = [
  '',
  'issues/',
  'issues/4/',
  'issues/14.1/',
  'rules/',
  'rules/vision/',
  'rules/banking/4/',
  'rules/banking/history/',
  'lore/',
  'lore/tallow-ferry/',
  'calculators/',
  'calculators/falling/',
  'chronicle/',
  'departments/rumors/',
  'glossary/',
  'screen/',
  'character/',
  'tracker/',
  'archive/',
  'search/?q=falling',
  '404.html',
];

describe.each([
  ['a small phone by day', { ...phone, viewport: { width: 320, height: 640 }, colorScheme: 'light' }],
  ['a desk by night', { ...desk, colorScheme: 'dark' }],
])('on %s', (_, reader) => {
  test.each(oneOfEachKind)('/%s is accessible, fits the screen and logs no error', async (address) => {
    const { page, context, errors } = await openPage(site.url + address, {
      ...reader,
      serviceWorkers: 'block',
    });
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(reader.viewport.width);
    expect(errors).toEqual([]);
    await context.close();
  });
});

describe.each(['issues/4/', 'issues/14/', 'issues/14.1/', 'issues/dqn-v3-n11/'])('/%s', (address) => {
  test('keeps to its budgets, and nothing in it moves as it loads', async () => {
    const { page, code, fonts } = await weighPage(site.url + address);
    expect(code).toBeLessThanOrEqual(budgets.page);
    expect(fonts).toBeLessThanOrEqual(100_000);
    expect(await layoutShifts(page)).toBe(0);
  });
});
