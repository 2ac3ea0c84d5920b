import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openPage } from '../support/browser.ts';
import { tempFolder } from '../support/campaign.ts';
import { checkout, questcrier } from '../support/cli.ts';
import { buildSite, everyFile, serve } from '../support/site.ts';

const release = join(checkout, 'test/fixtures/release-0.1.0');
const stored = (name: string) => JSON.parse(readFileSync(join(release, name), 'utf8'));
const root = tempFolder();
let files: ReturnType<typeof everyFile>;
let site: Awaited<ReturnType<typeof serve>>;

beforeAll(async () => {
  cpSync(join(release, 'campaign'), root, { recursive: true });
  const folder = await buildSite(root);
  files = everyFile(folder);
  site = await serve(folder, 'crier');
});

afterAll(() => site.close());

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function openWithStorage(address: string) {
  const opened = await openPage(site.url);
  await opened.page.evaluate(
    (items) => void Object.assign(localStorage, items),
    stored('local-storage.json'),
  );
  await opened.page.goto(site.url + address);
  return opened;
}

test('a campaign folder of 0.1.0 has no problem, and none of its secrets goes out', async () => {
  expect(await questcrier(['check', '--json', '--root', root])).toMatchObject({ code: 0, stdout: '[]\n' });
  expect([...files].flatMap(([name, text]) => (/hush/i.test(name + text) ? name : []))).toEqual([]);
  const withheld = /^(?:issues\/[45]|lore\/(?:the-plot|ending)|rules\/tolls\/4)\b/;
  expect([...files.keys()].filter((name) => withheld.test(name))).toEqual([]);
});

test('every address that it had is there, with all that the GM wrote', async () => {
  const { page } = await openPage();
  const missing: string[] = [];
  for (const [address, passages] of Object.entries<string[]>(stored('printed.json'))) {
    const html = files.get(`${address}index.html`);
    const shown = await page.evaluate((html = '') => {
      const { body } = new DOMParser().parseFromString(html, 'text/html');
      for (const aside of body.querySelectorAll('style, script, [popover]')) aside.remove();
      return body.textContent.replace(/\s/g, '');
    }, html);
    const lost = passages.filter((passage) => !shown.includes(passage.replace(/\s/g, '')));
    missing.push(...(html ? lost : ['the page']).map((passage) => `/${address}: ${passage}`));
  }
  expect(missing).toEqual([]);
});

test('its settings, fields, links, pictures and downloads still do their work', () => {
  const expected = {
    'issues/2/index.html': [
      /href="[./]*lore\/marta-reed\/"/,
      /href="[./]*rules\/tolls\/#exemptions"/,
      /href="https:\/\/example\.org\/almanac"/,
      /href="[^"]*media\/[^"]*deed[^"]*\.txt"/,
      /alt="The ford at dusk"/,
      /<details open/,
      /It had sat down/,
      /Nobody speaks of The Plot\./,
      /23 June 2023/,
      /Printed at Alder Crossing/,
      /<html[^>]* lang="en-GB"/,
    ],
    'lore/the-vale/index.html': [
      /alt="The vale from above"/,
      /The old oak/,
      /href="[./]*lore\/odo-the-miller\/"/,
    ],
    'lore/old-odo/index.html': [/odo-the-miller/],
    'rules/fording/history/index.html': [/The floods make every crossing harder/],
    'rules/haggling/index.html': [/repealed/i, /Nobody used it/],
    'lore/pim-tack/index.html': [/the pedlar/, /person/i],
    'chronicle/index.html': [/10 days later/],
    'issues/index.html': [/Side Quests/, /Wren Alder/, /The main road/],
    'archive/index.html': [/The spare copy/, /other\.example\.org/],
    'issues/2.txt': [/The piles were sawn/],
    'rss.xml': [/https:\/\/example\.org\/crier\/issues\/2\//],
    'robots.txt': [/^User-agent: \*/],
  };
  for (const [name, patterns] of Object.entries(expected))
    for (const pattern of patterns)
      expect.soft(pattern.test(files.get(name)!), `${name} ${pattern}`).toBe(true);
});

test.each([
  [
    'toll ware=salt bales=3 hour=night bribe=1.5 mood=11',
    { toll: 5.1, sneak: 2, sour: 0, greeting: 'Merry' },
  ],
  ['fording current=swift roped=yes', { target: 50, crosses: 50 }],
  ['carrying-loads', { load: 150 }],
])('calc %s gives what it gave', async (asked, results) => {
  const { stdout } = await questcrier(['calc', ...asked.split(' '), '--json', '--root', root]);
  expect(JSON.parse(stdout)).toEqual(results);
});

test('its characters are on the sheet, fill a calculator, and are exported as they were', async () => {
  const { page, errors } = await openWithStorage('character/');
  const figure = (label: string) => expect.poll(() => page.getByLabel(label).inputValue());
  await figure('Name').toBe('Brénna');
  await figure('Agility (AG)').toBe('21');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual(stored('characters.json'));
  await page.getByLabel('Character', { exact: true }).selectOption('Aldric');
  await figure('Perception').toBe('9');
  await page.goto(`${site.url}calculators/carrying-loads/`);
  await expect.poll(() => page.locator('output[name=load]').textContent()).toMatch(/^120\spounds$/);
  expect(errors).toEqual([]);
});

test('its fight goes on where it stood, and can be undone', async () => {
  const { page, errors } = await openWithStorage('tracker/');
  const prompt = () => expect.poll(() => page.locator('.controls p').textContent());
  await prompt().toBe('Now: Scout');
  await page.getByRole('heading', { name: '7 against 5: Our side +2' }).waitFor();
  await button(page, 'Bring back Wolf').waitFor();
  await button(page, 'Next').tap();
  await prompt().toBe('Now: Aldric (open to a free attack at −20%)');
  for (const name of ['Scout', 'Orc', 'Aldric']) {
    await button(page, 'Undo').tap();
    await prompt().toBe(`Now: ${name}`);
  }
  expect(errors).toEqual([]);
});
