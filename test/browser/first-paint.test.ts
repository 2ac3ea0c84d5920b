import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { layoutShifts, openPage, phone } from '../support/browser.ts';
import { sampleSite, serve } from '../support/site.ts';

let site: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => (site = await serve(await sampleSite())));
afterAll(() => site.close());

/** Opens an issue whose script is held back, so that it goes on loading until `finish` is called. */
async function loading(hash = '') {
  const { page, context } = await openPage(undefined, { ...phone, serviceWorkers: 'block' });
  onTestFinished(() => context.close());
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  await page.route('**/_astro/*.js', (route) => released.then(() => route.continue()));
  await page.goto(`${site.url}issues/14/${hash}`, { waitUntil: 'commit' });
  await page.locator('.colophon').waitFor();
  const finish = () => (release(), page.waitForLoadState('load'));
  return { page, finish };
}

const isEndPutOff = (page: Page) =>
  page
    .locator('.story > *')
    .last()
    .evaluate((element) => getComputedStyle(element).contentVisibility === 'auto');

test("the end of an issue isn't laid out until the page has loaded, and nothing in view moves then", async () => {
  const { page, finish } = await loading();
  expect(await isEndPutOff(page)).toBe(true);
  await finish();
  expect(await isEndPutOff(page)).toBe(false);
  expect(await layoutShifts(page)).toBe(0);
});

test('a touch has all of it laid out at once', async () => {
  const { page } = await loading();
  await page.getByRole('heading', { level: 1 }).tap();
  expect(await isEndPutOff(page)).toBe(false);
});

test('so has a link into the page', async () => {
  expect(await isEndPutOff((await loading('#rules-of-this-issue')).page)).toBe(false);
});

test('styles that few pages need go only to those, under any of their names', async () => {
  const [archive, issue] = await Promise.all(
    ['archive/', 'issues/14/'].map(async (address) => (await fetch(site.url + address)).text()),
  );
  expect(archive).toContain('code,kbd{');
  expect(issue).not.toContain('code,kbd{');
});
