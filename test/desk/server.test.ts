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
  expect(errors).toEqual([]);
});
