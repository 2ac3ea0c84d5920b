import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { axeViolations, desk as wide, openPage } from '../support/browser.ts';
import { tempFolder } from '../support/campaign.ts';
import { startDesk } from '../support/desk.ts';

test('in an empty folder, the desk asks for a name and starts a campaign', async () => {
  const root = join(tempFolder(), 'D&D #2');
  const desk = await startDesk(root);
  const { page, errors } = await openPage(desk.url, wide);
  await page.getByRole('button', { name: 'Start the campaign' }).click();
  await page.getByText('Give your campaign a name.').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await page.getByLabel('Campaign name').fill('Dragons: $1 & #2');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Dragons: $1 & #2' }).waitFor();
  expect(readFileSync(join(root, 'content/campaign.yaml'), 'utf8')).toContain('title: "Dragons: $1 & #2"');

  expect(page.url()).not.toContain(desk.key);
  await page.reload();
  await page.getByRole('link', { name: 'View site' }).waitFor();
  for (const view of ['gm', 'players']) {
    await page.goto(`${desk.origin}/lore/marta-reed/?view=${view}`, { timeout: 100_000 });
    expect(await page.title()).toContain('Marta Reed');
  }

  await page.goto(`${desk.origin}/desk/`);
  await page.getByRole('button', { name: 'Remove the examples' }).click();
  await page.getByText('No other page links to them.').waitFor();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await page.getByText('There are no pages yet.').waitFor();
  expect(errors).toEqual([]);
});

test('the first run offers the browser’s language, and the settings change it', async () => {
  const root = tempFolder();
  const { page } = await openPage((await startDesk(root)).url, { ...wide, locale: 'de-AT' });
  const settings = () => readFileSync(join(root, 'content/campaign.yaml'), 'utf8');
  await page.getByLabel('Campaign name').fill('Der Bote');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Settings' }).click();
  expect(settings()).toBe('title: Der Bote\nlang: de\n');
  await page.getByLabel('Language').selectOption('Another…');
  await page.getByLabel('Its code').fill('nl');
  await expect.poll(settings, { timeout: 20_000 }).toContain('lang: nl');
});
