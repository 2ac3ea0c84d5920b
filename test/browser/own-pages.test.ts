import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readCampaign } from '../../src/campaign/read.ts';
import { axeViolations, desk as wide, openPage, phone } from '../support/browser.ts';
import { makeCampaign, page as pageFile } from '../support/campaign.ts';
import { startDesk } from '../support/desk.ts';
import { photograph } from '../support/pictures.ts';
import { buildSite, everyFile, serve } from '../support/site.ts';

const quest = (title: string, facts: object, others = {}) =>
  pageFile({ title, kind: 'quest', facts, ...others }, 'Find it.');

describe('a player', () => {
  let site: Awaited<ReturnType<typeof serve>>;
  let files: Map<string, string>;
  const titles = (page) => page.locator('.entries > li > a').allTextContents();

  beforeAll(async () => {
    const folder = await buildSite(
      makeCampaign({
        'campaign.yaml':
          'title: T\nurl: https://example.org/\nmenu: [about, quest, issues, rules]\nkinds:\n  - { id: quest, title: Quests }\n' +
          'announcement: "Next game: Friday. [Bring dice](https://example.org/dice)"\n',
        'pages/about.md': pageFile({ title: 'About the table' }, 'We play on Fridays.'),
        'lore/rope.jpg': await photograph(600, 800).jpeg().toBuffer(),
        'lore/rope.md': quest(
          'The Lost Rope',
          { Status: 'Open', Reward: '40 crowns', Twist: '<Secret>zqhidden</Secret>' },
          { image: 'rope.jpg' },
        ),
        'lore/bell.md': quest('Bell', { Status: 'Open', Reward: '1,200 crowns' }),
        'lore/mill.md': quest('Mill', { Status: 'Done', Reward: '9 crowns' }),
      }),
    );
    [site, files] = [await serve(folder, 'north'), everyFile(folder)];
  });

  afterAll(() => site.close());

  test('finds the announcement and the menu, and no section that is empty', async () => {
    const { page } = await openPage(site.url);
    expect(await page.locator('.announcement').innerText()).toBe('Next game: Friday. Bring dice');
    expect(files.get('index.html')).not.toMatch(/(issues|rules|calculators|archive)\/"|>Feed</);
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole('navigation').getByRole('link', { name: 'About the table' }).click();
    await page.getByText('We play on Fridays.').waitFor();
    expect(page.url()).toBe(`${site.url}about/`);
  });

  test('sorts and filters a list, which Back and a reload keep', async () => {
    const { page, errors } = await openPage(`${site.url}lore/kinds/quest/`);
    await page.getByLabel('Sort by').selectOption({ label: 'Reward, lowest first' });
    expect(await titles(page)).toEqual(['Mill', 'The Lost Rope', 'Bell']);
    await page.getByLabel('Status').last().selectOption('open');
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole('link', { name: 'The Lost Rope' }).click();
    await page.waitForURL(`${site.url}lore/rope/`);
    expect(await page.locator('.infobox dl > div').allTextContents()).toEqual([
      'Status Open',
      'Reward 40 crowns',
    ]);
    expect(await axeViolations(page)).toEqual([]);
    for (const again of [() => page.goBack(), () => page.reload()]) {
      await again();
      await expect.poll(() => titles(page)).toEqual(['The Lost Rope', 'Bell']);
      expect(await page.getByLabel('Sort by').inputValue()).toBe('up-reward');
    }
    await page.getByLabel('Find in this list').fill('1,200');
    expect(await titles(page)).toEqual(['Bell']);
    await page.getByRole('button', { name: 'Show all' }).click();
    expect(await titles(page)).toHaveLength(3);
    expect(errors).toEqual([]);
  });

  test('reads a list without script', async () => {
    const { page } = await openPage(`${site.url}lore/kinds/quest/`, { ...phone, javaScriptEnabled: false });
    expect(await page.locator('main').innerText()).toMatch(/Bell[^]*Reward 1,200 crowns[^]*Mill/);
    expect(await page.locator('.list-controls').isVisible()).toBe(false);
  });

  test('gets a small picture in lists, a large one in chat, and nothing secret', () => {
    const [small] = /media\/\w+\/rope-200\.webp/.exec(files.get('lore/kinds/quest/index.html'));
    expect(files.has(small)).toBe(true);
    expect(files.get('lore/rope/index.html')).toMatch(/og:image" content="[^"]*rope-600\.webp/);
    expect([...files].filter(([, text]) => /zqhidden|Twist/.test(text))).toEqual([]);
  });
});

test('a GM adds a kind, puts it in the menu, and starts a page of it with a picture and a fact', async () => {
  const root = makeCampaign();
  const saved = (file: string) =>
    expect.poll(() => readFileSync(join(root, file), 'utf8'), { timeout: 30_000 });
  const desk = await startDesk(root);
  const { page } = await openPage(desk.url, wide);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const box = (name: string) => page.getByLabel(name, { exact: true });

  await page.getByRole('link', { name: 'Settings' }).click();
  for (const section of ['Kinds', 'Menu']) await page.locator('summary', { hasText: section }).click();
  await button('+ Add a kind').click();
  await page.keyboard.type('quest');
  await page.getByRole('group', { name: 'Kind 1' }).getByLabel('Title').fill('Quests');
  await saved('content/campaign.yaml').toContain('{ id: quest, title: Quests }');
  await button('+ Add a menu item').click();
  await page.getByRole('combobox', { name: 'Menu item 1' }).selectOption({ label: 'Quests (kind)' });
  await saved('content/campaign.yaml').toContain('menu: [ quest ]');
  expect(await axeViolations(page)).toEqual([]);

  await page.goto(`${desk.origin}/desk/#/pages`);
  await button('New lore page').click();
  await box('Title').fill('The Rope');
  await box('Kind').selectOption('quest');
  await button('Start writing').click();
  await button('Details').click();
  const buffer = await photograph().png().toBuffer();
  await page
    .locator('.picture-chooser input')
    .setInputFiles({ name: 'the killer.png', mimeType: 'image/png', buffer });
  const file = readCampaign(root).pages[0].file;
  await saved(file).toContain('image: pictures/the-rope.png');
  await button('+ Add a fact').click();
  await page.keyboard.type('Twist');
  await page.getByRole('textbox', { name: 'Value 1' }).fill('<Secret>He has it: ask</Secret>');
  await saved(file).toMatch(/kind: quest\n[^]*facts:\n {2}Twist: "<Secret>He has it: ask<\/Secret>"\n/);
  expect(await axeViolations(page)).toEqual([]);
  await button('Preview').click();
  await page.frameLocator('iframe').first().locator('.infobox .secret').first().waitFor({ timeout: 60_000 });
}, 180_000);
