import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { makeGazette } from '../search/fixture.ts';
import { axeViolations, desk, openPage, phone } from '../support/browser.ts';
import { buildSite, serve } from '../support/site.ts';

let site: Awaited<ReturnType<typeof serve>>;

beforeAll(async () => {
  const rows = Array.from({ length: 60 }, (_, index) => `| Post m${index} | ${index} |\n`).join('');
  const posts = `---\ntitle: Mileposts\n---\n\n| Marker | Leagues |\n| --- | --- |\n${rows}`;
  site = await serve(await buildSite(makeGazette({ 'rules/mileposts.mdx': posts })), '/our games/été/');
});
afterAll(() => site.close());

async function visit(path: string, device: object = phone, prepare?: (page: Page) => Promise<unknown>) {
  const opened = await openPage(undefined, { ...device, serviceWorkers: 'block' });
  onTestFinished(() => opened.context.close());
  await prepare?.(opened.page);
  await opened.page.goto(site.url + path);
  return opened;
}

const field = (page: Page) => page.getByRole('searchbox', { name: 'Search' });
const results = (page: Page) => page.getByRole('list', { name: 'Search results' }).getByRole('listitem');
const firstLink = (page: Page) => results(page).first().getByRole('link').first();
const status = (page: Page) => page.getByRole('search').getByRole('status');
const settled = (page: Page) => page.locator('.search-output[aria-busy=false]').waitFor();

async function ask(page: Page, query: string) {
  if (!(await field(page).isVisible()))
    await page.getByRole('navigation').getByRole('link', { name: 'Search' }).click();
  await field(page).fill(query);
  await settled(page);
}

const isInView = (page: Page, text: string) =>
  page
    .locator('main')
    .getByText(text)
    .first()
    .evaluate((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });

test('a player finds a row, lands on it, and comes back to the query', async () => {
  const { page, errors } = await visit('lore/odo/');
  await ask(page, 'spring flood');
  expect(await results(page).first().getByRole('term').allInnerTexts()).toEqual([
    'Current',
    'Factor',
    'Note',
  ]);
  expect(await results(page).first().innerText()).toContain('<img src=x onerror=alert(1)>');
  expect(
    await results(page)
      .first()
      .getByRole('link', { name: /Calculator/ })
      .getAttribute('href'),
  ).toBe(`${site.url}calculators/fording/`);
  expect(await axeViolations(page)).toEqual([]);

  await firstLink(page).click();
  await page.waitForURL(/fording/);
  expect(await page.locator('tr.found').innerText()).toContain('Spring flood');
  await expect.poll(() => isInView(page, 'Spring flood')).toBe(true);

  await page.goBack();
  await results(page).first().waitFor();
  expect(await field(page).inputValue()).toBe('spring flood');
  await page.getByRole('button', { name: 'Close' }).click();
  await page.waitForURL(`${site.url}lore/odo/`);
  expect(errors).toEqual([]);
});

test("the dialog's search has an address, which Back, Forward and a reload follow", async () => {
  const { page, errors } = await visit('');
  await page.goto(`${site.url}rules/fording/#ropes`);
  await ask(page, 'toll');
  await ask(page, 'lantern & mill');
  await page.getByRole('radio', { name: 'Rules' }).check();
  await page.waitForURL(`${site.url}rules/fording/#q=lantern+%26+mill&kind=rule`);

  await page.goBack();
  await field(page).waitFor({ state: 'hidden' });
  expect(page.url()).toBe(`${site.url}rules/fording/#ropes`);
  await page.goForward();
  await field(page).waitFor();
  await page.reload();
  await settled(page);
  expect(await field(page).inputValue()).toBe('lantern & mill');
  expect(await firstLink(page).innerText()).toBe('Sieges');

  await page.getByRole('button', { name: 'Close' }).click();
  await page.waitForURL(/#ropes$/);
  await page.keyboard.press('/');
  await page.waitForURL(/#q=lantern/);
  await page.keyboard.press('Escape');
  await page.waitForURL(/#ropes$/);
  await page.goBack();
  expect(page.url()).toBe(site.url);
  expect(errors).toEqual([]);
});

test('a shared search opens over its page, gives way to another, and closes onto the page', async () => {
  const { page } = await visit('lore/odo/#q=lantern&series=Almanac');
  await settled(page);
  expect(await results(page).count()).toBe(1);
  await page.goto(`${site.url}lore/odo/#q=hawser`);
  await results(page).getByRole('link', { name: 'Fording', exact: true }).waitFor();
  await page.getByRole('button', { name: 'Close' }).click();
  await page.waitForURL(`${site.url}lore/odo/`);
  expect(await field(page).isVisible()).toBe(false);
});

test('a search can be copied as a link to the search page', async () => {
  const { page } = await visit('lore/odo/', { ...phone, permissions: ['clipboard-read', 'clipboard-write'] });
  await ask(page, 'spring flood');
  await page.getByRole('button', { name: 'Copy link' }).click();
  await page.getByRole('button', { name: 'Link copied' }).waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${site.url}search/?q=spring+flood`);
});

test('an abbreviation in a result has its tip, which a tap opens without leaving', async () => {
  const { page } = await visit('');
  await ask(page, 'roll under WP');
  const term = results(page).first().locator('abbr');
  const tip = () => term.evaluate((element) => getComputedStyle(element, '::after').content);
  expect(await results(page).first().innerText()).toContain('Roll a D100 under WP. Fording');
  expect(await term.innerHTML()).toBe('<mark>WP</mark>');
  await term.tap();
  expect(await tip()).toContain('Willpower');
  await page.keyboard.press('Escape');
  expect(await tip()).toBe('none');
  expect(await field(page).isVisible()).toBe(true);
});

test('the headers of a long table are in sight of the row that a result lands on', async () => {
  const { page } = await visit('');
  await ask(page, 'm40');
  await firstLink(page).click();
  await page.waitForURL(/mileposts/);
  await expect.poll(() => isInView(page, 'Post m40')).toBe(true);
  await expect.poll(() => isInView(page, 'Leagues')).toBe(true);
});

test.each([
  [false, ['guide.json', 'engine.json']],
  [true, []],
])(
  'with Save-Data %s, a page that is only read fetches %j, and nothing is fetched twice',
  async (saveData, early) => {
    const fetched: string[] = [];
    const { page } = await visit('lore/odo/', phone, async (page) => {
      page.on('request', (request) => fetched.push(...request.url().split('/pagefind/').slice(1)));
      await page.addInitScript(
        `Object.defineProperty(navigator, 'connection', { value: { saveData: ${saveData} } })`,
      );
    });
    await page.waitForLoadState('networkidle');
    expect(fetched).toEqual(early);
    await ask(page, 'hawser');
    expect(fetched).toEqual([...new Set(fetched)]);
  },
);

test('the script that lists results is asked for at once, since a file that waits for another costs a round trip', async () => {
  const { page } = await visit('lore/odo/');
  await page.waitForLoadState('networkidle');
  await page.route('**/_astro/*.js', (route) => {
    const importer = route.request().headers().referer;
    if (/(odo\/|_astro\/Page\.astro.*)$/.test(importer)) return route.continue();
  });
  await page.keyboard.press('/');
  await field(page).fill('hawser');
  await status(page).getByText('1 result').waitFor();
});

test('the script that quotes and lands is asked for before there is a query', async () => {
  const { page } = await visit('lore/odo/');
  const arrived = Promise.all(['quote', 'land'].map((name) => page.waitForResponse(`**/_astro/${name}.*`)));
  await page.keyboard.press('/');
  await arrived;
  await page.route('**/_astro/*.js', (route) => route.abort());
  await ask(page, 'hawser');
  expect(await results(page).first().locator('mark').innerText()).toBe('hawser');
});

test("a word's part of the index is fetched while search's script is on its way, and only once", async () => {
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  const parts: string[] = [];
  const { page } = await visit('lore/odo/');
  page.on('request', (request) => parts.push(...request.url().split('/pagefind/index/').slice(1)));
  await page.route('**/_astro/*.js', (route) => released.then(() => route.continue()));
  const arrived = page.waitForResponse('**/index/*.bin');
  await page.keyboard.press('/');
  await field(page).pressSequentially('hawser');
  await arrived;
  release();
  expect(await firstLink(page).innerText()).toBe('Fording');
  expect(parts).toHaveLength(1);
});

test.each(['', 'rules/fording/'])(
  'from /%s, a result lands on its paragraph and Back returns',
  async (start) => {
    const { page } = await visit(start);
    await ask(page, 'hawser');
    await firstLink(page).click();
    await page.waitForURL(/fording/);
    await expect.poll(() => isInView(page, 'A wet hawser')).toBe(true);
    expect(await field(page).isVisible()).toBe(false);
    await page.goBack();
    await results(page).first().waitFor();
    expect(await field(page).inputValue()).toBe('hawser');
  },
);

test('the keyboard alone opens, searches, moves and closes', async () => {
  const { page } = await visit('', desk);
  await page.keyboard.press('/');
  await page.keyboard.type('fodring');
  await settled(page);
  expect(await status(page).innerText()).toContain('“fording”');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  expect(await page.locator(':focus').innerText()).toBe('Panic');
  await page.keyboard.press('Escape');
  expect(await field(page).isVisible()).toBe(false);
  await page.keyboard.press('Control+k');
  await page.keyboard.type('tolls');
  await page.keyboard.press('Enter');
  await page.locator('a:focus', { hasText: 'Tolls' }).waitFor();
  await page.keyboard.press('Enter');
  await page.waitForURL(`${site.url}rules/tolls/`);
});

test('the search page takes its query and filters from its address, and keeps them there', async () => {
  const { page, errors } = await visit('search/?q=lantern&series=Almanac');
  await settled(page);
  expect(await results(page).count()).toBe(1);
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Show 2 more outside these filters' }).click();
  await page.getByRole('radio', { name: 'Rules' }).check();
  await page.waitForURL(/\?q=lantern&kind=rule$/);
  await settled(page);
  expect(await firstLink(page).innerText()).toBe('Sieges');

  await ask(page, 'groat');
  await page.getByRole('button', { name: 'Show 1 superseded or repealed' }).click();
  expect(await results(page).first().innerText()).toContain('Superseded');
  expect(errors).toEqual([]);
});

test('filters fit a phone side by side, and one that the site lacks is dropped', async () => {
  const { page } = await visit('search/?q=tolls&kind=spells&category=Spells');
  await settled(page);
  expect(await page.getByRole('radio', { name: 'All' }).isChecked()).toBe(true);
  expect(await firstLink(page).innerText()).toBe('Tolls');
  const [series, category] = await Promise.all(
    ['Series', 'Category'].map((name) => page.getByRole('combobox', { name }).boundingBox()),
  );
  expect(series!.x + series!.width).toBeLessThan(category!.x);
});

test('a query stays text', async () => {
  const query = '<marquee onstart=zzz()>';
  const { page } = await visit(`search/?q=${encodeURIComponent(query)}`);
  await settled(page);
  expect(await status(page).innerText()).toBe(`No results for “${query}”.`);
  expect(await page.locator('marquee').count()).toBe(0);
});

test('dice show their odds, which no other query loads', async () => {
  const { page } = await visit('search/?q=tolls');
  await settled(page);
  expect(site.requests.join()).not.toContain('/odds');
  await ask(page, '2d6+1');
  expect(await page.locator('.search-odds').innerText()).toMatch(/3 to 13[^]*\b8\s+16\.67%/);
  expect(await axeViolations(page)).toEqual([]);
});

test('a slow answer never replaces a newer one', async () => {
  const { page } = await visit('');
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  await page.route('**/words/*', (route) => released.then(() => route.continue()));
  await ask(page, 'morale');
  await field(page).fill('hawsre');
  await ask(page, 'tolls');
  const arrived = page.waitForResponse('**/words/*');
  release();
  await (await arrived).finished();
  await page.waitForTimeout(500);
  expect(await firstLink(page).innerText()).toBe('Tolls');
});

test('results are listed before their text comes, and the first stays where it is', async () => {
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  const { page } = await visit('', phone, (page) =>
    page.route('**/text/*', (route) => released.then(() => route.continue())),
  );
  await page.keyboard.press('/');
  await field(page).fill('lantern');
  await status(page).getByText('3 results').waitFor();
  const place = await firstLink(page).boundingBox();
  release();
  await settled(page);
  expect(await results(page).first().locator('mark').count()).toBeGreaterThan(0);
  expect(await firstLink(page).boundingBox()).toEqual(place);
});

test('a named page is offered while the index is on its way, and nothing is called "no results"', async () => {
  const { page } = await visit('', phone, (page) => page.route('**/engine.json', () => {}));
  await page.keyboard.press('/');
  await field(page).fill('river cros');
  expect(await firstLink(page).innerText()).toBe('Fording');
  await field(page).fill('hawser');
  await results(page).first().waitFor({ state: 'detached' });
  expect(await status(page).innerText()).toBe('Searching…');
});

test.each(['text/*', 'quote.*.js'])(
  'results that lack their quotations for want of %s say so, and can be tried again',
  async (name) => {
    const { page } = await visit('', phone, (page) => page.route(`**/${name}`, (route) => route.abort()));
    await ask(page, 'hawser');
    expect(await results(page).first().innerText()).toContain('could not be loaded');
    await page.waitForURL(/#q=hawser/);
    await page.unrouteAll();
    const retry = page.getByRole('button', { name: 'Try again' });
    await retry.click();
    await results(page).first().locator('mark').first().waitFor();
    expect(await retry.count()).toBe(0);
  },
);

test.each(['index/*.bin', 'guide.json', 'engine.json'])(
  'failing to load %s is said, and can be tried again',
  async (name) => {
    const { page } = await visit('', phone, (page) => page.route(`**/${name}`, (route) => route.abort()));
    await ask(page, 'hawser');
    expect(await status(page).innerText()).toContain('could not be loaded');
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).click();
    expect(await firstLink(page).innerText()).toBe('Fording');
  },
);
