import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { axeViolations, desk, openPage, withoutWebFonts } from '../support/browser.ts';
import { makeCampaign, page as pageFile, saveAtOnce } from '../support/campaign.ts';
import { startServer } from '../support/cli.ts';

/** A preview of one long issue, and a tab that has yet to open it. */
async function startPreview() {
  const root = makeCampaign({ 'issues/1.mdx': '' });
  const save = (ending: string) =>
    saveAtOnce(
      root,
      'content/issues/1.mdx',
      pageFile({ title: 'First' }, 'A long day.\n\n'.repeat(80) + ending),
    );
  save('The end.');
  const { url, close } = await startServer(['dev', '--root', root]);
  onTestFinished(async () => void (await close()));
  return { root, save, issue: `${url}issues/1/`, ...(await openPage(undefined, desk)) };
}

/** Gathers the live preview's calls to reload, as the number that each page in the tab has had. */
function reloadCalls(page: Page) {
  const calls: number[] = [];
  page.on('websocket', (socket) => {
    const place = calls.push(0) - 1;
    socket.on('framereceived', ({ payload }) => (calls[place] += Number(payload.includes('full-reload'))));
  });
  return calls;
}

test('a GM saves, slips and mends, and the page follows without losing their place', async () => {
  const { root, save, issue, page, errors } = await startPreview();
  await withoutWebFonts(page);
  await page.goto(issue);
  await page.evaluate(() => scrollTo({ top: 1500, behavior: 'instant' }));
  save('A new ending.');
  await page.getByText('A new ending.').waitFor();
  expect(errors).toEqual([]);

  save('Ask [[Nobody]].');
  await page.getByText('content/issues/1.mdx:165:5').waitFor();
  expect(await axeViolations(page)).toEqual([]);

  save('Mended.');
  await page.getByText('Mended.').waitFor();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(1500);

  // The page that is leaving may fetch the new warning too.
  const reloaded = page.waitForEvent('framenavigated');
  saveAtOnce(root, 'content/issues/2.mdx', pageFile({ title: 'Next', draft: true }, '[[Nobody]]'));
  await reloaded;
  await page.getByLabel('Warnings').getByText('content/issues/2.mdx:6:1').waitFor();
  expect(await page.getByText('Mended.').count()).toBe(1);
  expect(await axeViolations(page)).toEqual([]);
});

test('a page that is opened after a save is not reloaded', async () => {
  const { save, issue, page } = await startPreview();
  save('A new ending.');
  await expect.poll(async () => (await fetch(issue)).text(), { timeout: 60_000 }).toContain('A new ending.');

  const calls = reloadCalls(page);
  await page.goto(issue);
  await page.waitForTimeout(1000);
  expect(calls).toEqual([0]);
});

test('a page that a save overtakes on its way is called to reload once', async () => {
  const { save, issue, page } = await startPreview();
  const calls = reloadCalls(page);
  const saved = Promise.withResolvers<void>();
  await page.route('**/@vite/client', (route) => saved.promise.then(() => route.continue()));
  await page.goto(issue, { waitUntil: 'commit' });
  await page.getByText('The end.').waitFor();
  // With no content, the answer to a reload leaves the old page open to further calls.
  await page.route(issue, (route) => route.fulfill({ status: 204 }));

  save('A new ending.');
  await expect.poll(async () => (await fetch(issue)).text(), { timeout: 60_000 }).toContain('A new ending.');
  saved.resolve();
  await expect.poll(() => calls[0], { timeout: 60_000 }).toBeGreaterThan(0);
  await page.waitForTimeout(1000);
  expect(calls).toEqual([1]);
});
