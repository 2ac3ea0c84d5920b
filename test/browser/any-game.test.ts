import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { axeViolations, openPage } from '../support/browser.ts';
import { makeCampaign, page as pageFile } from '../support/campaign.ts';
import { buildSite, everyFile, serve } from '../support/site.ts';

let site: Awaited<ReturnType<typeof serve>>;
let files: Map<string, string>;

beforeAll(async () => {
  const folder = await buildSite(
    makeCampaign({
      'campaign.yaml':
        'title: The Marsh Post\ncharacter: [Notes, { name: Dex, min: -5, max: 10 }, HP]\ntracker: plain\ninitiative: d20 + Dex\n',
      'issues/1.mdx': pageFile(
        { title: 'Thaw' },
        '> [!letter] Tallow, May\n> Come.\n\n> [!letter]\n> Go.\n\n> [!telegram]\n> Stay stop\n\n> [!clipping] Mill burns\n> At dawn.\n\n```statblock\nname: Hag\nbite: 3d1\n```',
      ),
      'issues/2.mdx': pageFile({ title: 'Quiet' }, 'Nothing happened.'),
      'rules/road.mdx': pageFile(
        { title: 'The road' },
        '| d2 | Met |\n|-|-|\n| 1-2 | 3d1 eels, [[#Mood]] and [[Loot]] |\n| 3+ | Never |\n\n## Mood\n\n| d4 | Mood |\n|-|-|\n| 1-4 | Sullen |',
      ),
      'rules/mood.mdx': pageFile(
        { title: 'Reactions' },
        '| 2d1+DM | Mood |\n|-|-|\n| 1- | Angry |\n| 2-3 | Calm |',
      ),
      'rules/push.mdx': pageFile(
        { title: 'Pushing' },
        '```calculator\ninputs: { push: no }\nrolls:\n  pool: 3d6\n  again: { dice: "(3 - showing(pool, 6))d6", when: push }\nvalues:\n  sixes: showing(pool, 6) + showing(again, 6)\n```',
      ),
      'lore/loot.mdx': pageFile(
        { title: 'Loot' },
        '| d6 | Find | Worth |\n|-|-|-|\n| 1-6 | A note from [[Thaw]] | 2d1 Cr |',
      ),
    }),
  );
  files = everyFile(folder);
  site = await serve(folder, 'marsh');
});

afterAll(() => site.close());

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const shown = (page: Page, selector: string) =>
  expect.poll(async () =>
    (await page.locator(selector).allTextContents()).join(' ').replace(/\s+/g, ' ').trim(),
  );
/** A result has too little contrast until it has faded in. */
const fadedIn = (page: Page) =>
  page.locator('.roller ol').evaluate(async (list) => {
    for (const animation of list.getAnimations()) await animation.finished;
  });

test('a page gets the styles of what it shows, once, and the site has only its own tracker', () => {
  const count = (name: string, style: string) => files.get(name).split(style).length - 1;
  const styles = ['.handout{', '.statblock{', '.roll-table{'];
  expect(styles.map((style) => count('issues/2/index.html', style))).toEqual([0, 0, 0]);
  expect(styles.map((style) => count('issues/1/index.html', style) > 0)).toEqual([true, true, false]);
  expect(count('issues/1/index.html', 'max-width:24rem')).toBe(1);
  expect(
    [...files].filter(([, text]) => /AG \+ PC|Mil Sci|DragonQuest/.test(text)).map(([name]) => name),
  ).toEqual([]);
});

test('handouts and stat blocks can be read, and their dice roll', async () => {
  const { page, errors } = await openPage(`${site.url}issues/1/`);
  await button(page, '3d1').tap();
  await shown(page, '.dice-slip b').toBe('3');
  expect([...errors, ...(await axeViolations(page))]).toEqual([]);
});

test.each(['rules/road/', 'rulebook/', 'screen/'])(
  'a table in %s rolls its dice and the tables that it names',
  async (address) => {
    const { page, errors } = await openPage(site.url + address);
    await button(page, 'Roll d2').tap();
    const result =
      /\d 3 \(3d1\) eels, Mood and Loot \d Mood Sullen \d Loot Find: A note from Thaw Worth: 2 \(2d1\) Cr$/;
    await shown(page, '.roller ol').toMatch(result);
    await shown(page, '.announcer').toMatch(result);
    await shown(page, '.rolled th').toBe('1-2 1-4');
    expect(await page.locator('.roller').getByRole('link', { name: 'Thaw' }).getAttribute('href')).toBe(
      `${site.url}issues/1/`,
    );
    await fadedIn(page);
    expect([...errors, ...(await axeViolations(page))]).toEqual([]);
  },
);

test('a table that cannot be fetched is named, and is rolled once it can', async () => {
  const { page } = await openPage(`${site.url}rules/road/`, { serviceWorkers: 'block' });
  await page.route('**/lore/loot/', (route) => route.abort(), { times: 1 });
  await button(page, 'Roll d2').press('Enter');
  await shown(page, '.roller ol').toContain('Loot That table can’t be loaded now.');
  await button(page, 'Roll d2').press('Enter');
  await shown(page, '.roller ol').toContain('A note from Thaw');
});

test('a table with a modifier asks for it', async () => {
  const { page, errors } = await openPage(`${site.url}rules/mood/`);
  await button(page, 'Roll 2d1').tap();
  await shown(page, '.roller ol').toBe('2 Calm 2d1 + DM: 2 + 0');
  for (const [typed, result] of [
    ['−3', '−1 Angry 2d1 + DM: 2 − 3'],
    ['two', '– Enter a whole number.'],
    ['+5', '7 Calm 2d1 + DM: 2 + 5'],
  ]) {
    await page.getByLabel('+ DM').fill(typed);
    await page.getByLabel('+ DM').press('Enter');
    await shown(page, '.roller ol').toBe(result);
  }
  await fadedIn(page);
  expect([...errors, ...(await axeViolations(page))]).toEqual([]);
});

test('Roll throws a push without touching the first throw, and then starts again', async () => {
  const { page, errors } = await openPage(`${site.url}calculators/push/`);
  await page.locator('astro-island[ssr]').waitFor({ state: 'detached' });
  const roll = async (...faces: number[]) => {
    await page.evaluate((all) => void (Math.random = () => ((all.shift() ?? all.push(1)) - 0.5) / 6), faces);
    await button(page, 'Roll').tap();
    return page
      .locator('.dice-box input:visible')
      .evaluateAll((all) => all.map((box) => (box as HTMLInputElement).value));
  };
  expect(await roll(6, 2, 3)).toEqual(['6 2 3']);
  await page.getByLabel('Push', { exact: true }).check();
  expect(await roll(5, 5, 5, 6, 4)).toEqual(['6 2 3', '6 4']);
  await shown(page, '.answer output').toBe('2');
  expect(await roll(2, 2, 2)).toEqual(['2 2 2', '']);
  expect(errors).toEqual([]);
});

test.each(['calculators/push/?push=true', 'character/', 'tracker/'])(
  '%s says so if its script cannot be fetched',
  async (address) => {
    const { page } = await openPage(undefined, { serviceWorkers: 'block' });
    await page.route(/\.js(\?|$)/, (route) => route.abort());
    await page.goto(site.url + address);
    await page.getByText('This couldn’t be loaded.').waitFor();
    expect(await page.locator('[data-waiting], output:visible').count()).toBe(0);
  },
);

test('so does a table', async () => {
  const { page } = await openPage(`${site.url}rules/mood/`, { serviceWorkers: 'block' });
  await page.route('**/*.js', (route) => route.abort());
  await button(page, 'Roll 2d1').click();
  await shown(page, '.roller > div').toContain('This couldn’t be loaded.');
});

test('a fight runs from the sheet, through a double tap, a reload, a second tab and Undo', async () => {
  const { page, context, errors } = await openPage(`${site.url}character/`);
  for (const [label, text] of Object.entries({ Name: 'Mira', Notes: 'Owes Odo', Dex: '3', HP: '20' }))
    await page.getByLabel(label, { exact: true }).fill(text);
  await page.goto(`${site.url}tracker/`);
  await button(page, 'Add Mira (d20+3)').dblclick();
  expect(await page.getByRole('checkbox', { checked: true }).count()).toBe(0);
  await page.getByLabel('Name').fill('Orc');
  await page.getByLabel('Initiative', { exact: true }).fill('fast');
  await button(page, 'Add to their side').tap();
  await page.getByText('or dice such as 2d6+1').waitFor();
  await page.getByLabel('Initiative', { exact: true }).fill('d1+9');
  await page.getByLabel('Hit points', { exact: true }).fill('7d1');
  await button(page, 'Add to their side').dblclick();
  await page.getByLabel('Initiative: Mira').fill('18');
  expect(await axeViolations(page)).toEqual([]);
  const big = await button(page, 'Roll initiative').boundingBox();
  expect(big.width).toBeGreaterThan((await button(page, 'Undo').boundingBox()).width);
  expect(big.x + big.width).toBeLessThan(page.viewportSize().width);
  await button(page, 'Roll initiative').tap();
  await shown(page, '.tracker li > b').toBe('18 10 10');

  await button(page, /conditions of Orc:/).tap();
  await page.getByLabel('Points of damage').fill('4');
  await page.getByLabel('New condition').fill('Prone');
  await page.getByLabel('Rounds it lasts').fill('1');
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Damage').tap();
  await shown(page, '.tracker li').toMatch(/20\/20 .*Prone \(1\).*3\/7 .*7\/7$/);
  await button(page, 'Next').dblclick();
  await shown(page, '.controls p').toBe('Now: Orc');

  await page.reload();
  const tab = await context.newPage();
  await tab.goto(`${site.url}tracker/`);
  await button(tab, 'Next').tap();
  await shown(page, '.controls p').toBe('Orc: Prone has ended. Now: Orc 2');
  await page.goto(`${site.url}character/`);
  await page.getByLabel('HP').fill('25');
  await page.goBack();
  await button(page, 'Undo').tap();
  await shown(page, '.tracker li').toMatch(/25\/25 .*Prone \(1\)/);
  expect(errors).toEqual([]);
});
