import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { axeViolations, openPage } from '../support/browser.ts';
import { makeCampaign, page as pageFile } from '../support/campaign.ts';
import { startServer } from '../support/cli.ts';
import { startDesk } from '../support/desk.ts';

const fire = `The mill burned.

> [!secret|for Bo] A smell
> You smelt oil. <Secret>It was Odo.</Secret>

## <Secret for="Bo">Rumors</Secret>

Odo Miller has left for the [[Tower]].

## Tidbits

Rope is dear, <Secret for="Anna, Bo">and sold out</Secret>.

| Ware | Cost |
|-|-|
| Rope | 2 |
| <Secret for="Bo">Oil</Secret> | 4 |
`;

function campaign() {
  return makeCampaign({
    'campaign.yaml': 'title: Gazette\nreaders: [Anna, Bo]\n',
    'issues/1.md': pageFile({ title: 'Fire' }, fire),
    'lore/odo.md': pageFile({ title: 'Odo Miller' }, 'Tall.'),
    'lore/tower.md': pageFile({ title: 'Tower', for: 'Bo' }, 'Odo Miller lives here.'),
  });
}

test('at the desk, a GM writes for a reader, sees it as each would, and renames her', async () => {
  const root = campaign();
  const desk = await startDesk(root);
  const { page, context } = await openPage(undefined, { viewport: { width: 1280, height: 900 } });
  context.setDefaultTimeout(60_000);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const saved = () =>
    expect.poll(() => readFileSync(join(root, 'content/lore/odo.md'), 'utf8'), { timeout: 30_000 });
  const preview = (whose: string) => page.frameLocator(`iframe[title="Preview: ${whose}"]`).locator('main');

  await page.goto(`${desk.url}#/write/content/lore/odo.md`);
  await page.locator('.cm-content').getByText('Tall.').click();
  await page.keyboard.press('End');
  await page.keyboard.type(' ');
  await press('Secret for some readers');
  await page.getByLabel('Anna').check();
  expect(await axeViolations(page)).toEqual([]);
  await press('Keep it for Anna');
  await page.keyboard.type('Your uncle.');
  await saved().toContain('Tall. <Secret for="Anna">Your uncle.</Secret>');
  await preview('Your view').locator('[data-mark="For Anna"]').waitFor();
  await press('Anna');
  await preview('Anna').locator('[data-mark="For you"]').waitFor();
  await press('Bo');
  expect(await preview('Bo').innerText()).not.toContain('uncle');

  await press('Details');
  await page.getByLabel('Anna').check();
  await saved().toMatch(/for: \[ ?Anna ?\]/);
  await page.getByLabel('Anna').click();
  await page.getByText('Tick another reader first').waitFor();
  expect(await page.getByLabel('Anna').isChecked()).toBe(true);
  await press('Give it to every player');
  await saved().not.toContain('for:');

  await page.goto(`${desk.url}#/settings`);
  await page.locator('summary', { hasText: 'Readers' }).click();
  await press('Rename Anna');
  await page.getByRole('dialog').getByLabel('Name').fill('Anne');
  await press('Rename');
  await page.getByRole('button', { name: 'Remove Anne' }).waitFor();
  await saved().toContain('<Secret for="Anne">');

  await page.goto(`${desk.url}#/write/content/issues/1.md`);
  await page.getByRole('link', { name: 'Review and send' }).click();
  expect(await page.getByRole('region', { name: 'Anne' }).innerText()).toContain('Your uncle.');
  expect(await page.getByRole('region', { name: 'Bo' }).innerText()).not.toContain('uncle');
  await press('Bo');
  await page.frameLocator('.letter iframe').getByText('You smelt oil.').waitFor();
  expect(await axeViolations(page)).toEqual([]);
}, 400_000);

test('dev switches between views and keeps the page', async () => {
  const server = await startServer(['dev', '--root', campaign()]);
  try {
    const { page, context } = await openPage(undefined, { viewport: { width: 390, height: 900 } });
    context.setDefaultTimeout(60_000);
    const viewAs = async (label: string) => {
      const before = page.url();
      await page.getByLabel('View as').selectOption({ label });
      await page.waitForURL((url) => url.href !== before);
      return page.locator('main').innerText();
    };
    await page.goto(`${server.url}issues/1/`);
    await page.getByLabel('View as').waitFor();
    expect(await viewAs('Everyone')).not.toMatch(/oil|sold out|Odo/i);
    expect(await viewAs('Anna')).toMatch(/^(?![^]*oil)[^]*sold out/i);
    expect(await viewAs('Bo')).toMatch(/^(?![^]*It was Odo)[^]*smelt oil/);
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole('link', { name: 'Tower' }).click();
    await page.getByText('This is for you.').waitFor();
  } finally {
    await server.close();
  }
}, 400_000);
