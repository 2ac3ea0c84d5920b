import { appendFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { init } from '../../src/authoring/init.ts';
import { axeViolations, desk, openPage, phone } from '../support/browser.ts';
import { tempFolder } from '../support/campaign.ts';
import { questcrier } from '../support/cli.ts';
import { everyFile, serve } from '../support/site.ts';

const root = tempFolder();
let build: Awaited<ReturnType<typeof questcrier>>;
let site: Awaited<ReturnType<typeof serve>>;

beforeAll(async () => {
  init(root, { sample: 'starship' });
  appendFileSync(`${root}/content/campaign.yaml`, 'url: https://example.org/wave/\n');
  build = await questcrier(['build', '--root', root]);
  site = await serve(`${root}/dist`, '/wave/');
});

afterAll(() => site.close());

test('the sample builds with no warning', () => {
  expect(build).toMatchObject({ code: 0, stdout: expect.stringContaining('Published 2 issues') });
  expect(build.stdout + build.stderr).not.toMatch(/warning|content\//i);
});

test.each([
  'auction was fixed',
  'Wipe your feet',
  'Gardener',
  'Surgeon',
  'Former post',
  'reserve fuel',
  'impound',
  'Weakness',
  'anything that hums',
  'Loaded after the theme',
])('"%s" is in the campaign, and in no file of its site', (secret) => {
  const holders = (folder: string) =>
    [...everyFile(`${root}/${folder}`)].filter(([, text]) =>
      text.toLowerCase().includes(secret.toLowerCase()),
    );
  expect(holders('content')).not.toEqual([]);
  expect(holders('dist').map(([name]) => name)).toEqual([]);
});

test.each([
  ['a phone by night', { ...phone, colorScheme: 'dark' }],
  ['a desk by day', desk],
] as const)('its pages are accessible on %s', async (_, device) => {
  const { page, errors } = await openPage(undefined, device);
  for (const path of [
    '',
    'about/',
    'issues/1/',
    'issues/2/',
    'rules/checks/',
    'rules/salvage/',
    'lore/kinds/ship/',
    'lore/second-opinion/',
    'character/',
    'tracker/',
  ]) {
    await page.goto(site.url + path);
    const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    expect([path, await axeViolations(page), overflow]).toEqual([path, [], 0]);
  }
  expect(errors).toEqual([]);
});

test('a player follows the announcement to the rule, and spends some air', async () => {
  const { page } = await openPage(site.url);
  await page.locator('.announcement').getByRole('link', { name: 'Air' }).click();
  await page.locator('astro-island:not([ssr])').getByRole('button', { name: 'Spend one' }).click();
  expect(await page.getByRole('group', { name: 'Your air' }).textContent()).toContain('5 of 6');
});
