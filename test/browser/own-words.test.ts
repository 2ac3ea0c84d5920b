import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { axeViolations, desk as wide, openPage } from '../support/browser.ts';
import { makeCampaign, page as pageFile, saveAtOnce } from '../support/campaign.ts';
import { questcrier, startServer } from '../support/cli.ts';
import { startDesk } from '../support/desk.ts';

const soon = { timeout: 30_000 };
const calculator =
  '```calculator\ninputs:\n  load: { default: 2.5, decimals: yes }\nvalues:\n  cost: load * 1000.5\n```';

test('the preview’s calculators follow a change of language, and the GM’s words stay text', async () => {
  const root = makeCampaign({ 'rules/toll.md': pageFile({ title: 'Toll' }, calculator) });
  const { url, close } = await startServer(['dev', '--root', root]);
  onTestFinished(async () => void (await close()));
  const { page, errors } = await openPage(`${url}calculators/toll/`, wide);
  const answer = () => page.locator('astro-island:not([ssr]) output').textContent();
  await expect.poll(answer, soon).toBe('2,501.25');

  const reset = '<b>Neu</b> `$1` </script>';
  saveAtOnce(root, 'content/campaign.yaml', `title: Bote\nlang: de\nwords:\n  Reset: ${reset}\n`);
  await expect.poll(answer, soon).toBe('2.501,25');
  const load = page.getByRole('textbox', { name: 'Load' });
  expect(await load.inputValue()).toBe('2,5');
  await load.fill('viel');
  await page.getByText('Gib eine Zahl ein.').first().waitFor();
  await load.fill('1,5');
  await load.press('ArrowUp');
  expect(await load.inputValue()).toBe('2,5');
  await load.fill('1,125');
  await expect.poll(answer, soon).toBe('1.125,56');
  await page.getByRole('button', { name: reset }).click();
  await expect.poll(answer, soon).toBe('2.501,25');
  expect(errors).toEqual([]);
});

test('a GM finds a wording at the desk, changes it, is told of a slip, and takes it back', async () => {
  const settings = 'title: Bote\nlang: de\n';
  const root = makeCampaign({ 'campaign.yaml': settings });
  const saved = () => expect.poll(() => readFileSync(join(root, 'content/campaign.yaml'), 'utf8'), soon);
  const { page } = await openPage((await startDesk(root)).url, wide);
  const box = (name: string) => page.getByLabel(name, { exact: true });
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.locator('summary', { hasText: /^Words$/ }).click();

  await box('Find a wording').fill('ausgabe');
  expect(await box('Issues').getAttribute('placeholder')).toBe('Ausgaben');
  await box('Issues').pressSequentially('Depeschen');
  await box('Issue {number}').pressSequentially('{Nummer}: Depesche');
  await page.getByText('has no {Nummer} to fill in').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await box('Issue {number}').fill('{number}. Depesche');
  await saved().toBe(`${settings}words:\n  Issues: Depeschen\n  Issue {number}: "{number}. Depesche"\n`);
  const { stdout } = await questcrier(['words', 'depesche', '--root', root]);
  expect(stdout).toBe('words:\n  Issue {number}: "{number}. Depesche"\n  Issues: Depeschen\n');

  await box('Show').selectOption('own');
  await box('Issue {number}').fill('');
  await saved().toBe(`${settings}words:\n  Issues: Depeschen\n`);
  expect(await box('Issue {number}').count()).toBe(1);
});
