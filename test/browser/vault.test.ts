import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openPage } from '../support/browser.ts';
import { makeCampaign } from '../support/campaign.ts';
import { startDesk } from '../support/desk.ts';
import { buildSite, everyFile, serve } from '../support/site.ts';

const note =
  '---\ntags: [npc]\nrace: Mensch\n---\n==Groß und grau.==^[So sagt man.] Er trägt einen Plattenpanzer.\n';
const vault = () =>
  makeCampaign({
    'campaign.yaml': 'title: Der Bote\nlang: de\n',
    '.obsidian/app.json': '{}',
    'lore/Leute/Odo Ried.md': note,
    'lore/Arrabar.md': '---\nkind: place\n---\nEine Stadt mit Wachtürmen.\n',
  });

test('at the desk, a note stays a draft while it is given fields', async () => {
  const root = vault();
  const saved = () => readFileSync(join(root, 'content/lore/Leute/Odo Ried.md'), 'utf8');
  const desk = await startDesk(root);
  const { page, context, errors } = await openPage(desk.url, { viewport: { width: 1280, height: 800 } });
  context.setDefaultTimeout(90_000);
  await page.getByRole('link', { name: 'Odo Ried' }).click();
  expect(await page.getByLabel('Title').inputValue()).toBe('Odo Ried');
  expect(await page.locator('.md-highlight').first().innerText()).toContain('Groß und grau.');
  await page.frameLocator('iframe').locator('mark').waitFor();
  await page.getByRole('button', { name: 'Details' }).click();

  await page.getByLabel('Title').first().fill('Odo der Müller');
  await expect
    .poll(saved, { timeout: 30_000 })
    .toBe(note.replace('Mensch\n', 'Mensch\ndraft: yes\ntitle: Odo der Müller\n'));
  expect(errors).toEqual([]);
});

test('a German site is searched in German, and carries no other language’s grammar', async () => {
  const out = await buildSite(vault());
  const scripts = [...everyFile(out)].flatMap(([name, text]) => (name.endsWith('.js') ? text : [])).join();
  expect(
    ['weshalb', 'pourquoi', 'cuantos', 'qualcuno', 'actually'].filter((word) => scripts.includes(word)),
  ).toEqual(['weshalb']);

  const site = await serve(out);
  const { page, errors } = await openPage(`${site.url}search/?q=wo+ist+der+Turm`);
  await page.locator('mark', { hasText: 'Wachtürmen' }).waitFor();
  expect(errors).toEqual([]);
  await site.close();
});
