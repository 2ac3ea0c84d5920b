import { expect, onTestFinished, test } from 'vitest';
import { axeViolations, desk, openPage, withoutWebFonts } from '../support/browser.ts';
import { makeCampaign, page as pageFile, writeFiles } from '../support/campaign.ts';
import { startServer } from '../support/cli.ts';

test('a GM saves, slips and mends, and the page follows without losing their place', async () => {
  const root = makeCampaign();
  const save = (ending: string) =>
    writeFiles(root, {
      'content/issues/1.mdx': pageFile({ title: 'First' }, 'A long day.\n\n'.repeat(80) + ending),
    });
  save('The end.');
  const { url, close } = await startServer(['dev', '--root', root]);
  onTestFinished(async () => void (await close()));

  const { page, errors } = await openPage(undefined, desk);
  await withoutWebFonts(page);
  await page.goto(`${url}issues/1/`);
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

  writeFiles(root, { 'content/issues/2.mdx': pageFile({ title: 'Next', draft: true }, '[[Nobody]]') });
  await page.getByLabel('Warnings').getByText('content/issues/2.mdx:6:1').waitFor();
  expect(await page.getByText('Mended.').count()).toBe(1);
  expect(await axeViolations(page)).toEqual([]);
});
