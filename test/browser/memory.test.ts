import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { axeViolations, desk, openPage, phone } from '../support/browser.ts';
import { makeCampaign, page as file } from '../support/campaign.ts';
import { startServer } from '../support/cli.ts';
import { buildSite, everyFile, serve } from '../support/site.ts';

const filler = 'The road goes on.\n\n'.repeat(30);
const table = (roll) => `| River | Roll |\n|-|-|\n| Swift | ${roll} |`;
const files = {
  'campaign.yaml': 'title: The Test Gazette\nglossary:\n  PC: [Perception, Player character]',
  'lore/vale.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300" width="400" height="300"><path d="M0 0L400 300" stroke="blue"/></svg>',
  'lore/vale.mdx': file(
    { title: 'The Vale' },
    `Ask [[Odo]], or see [[ford#Wading|wading]].

<Map src="vale.svg" alt="The vale">
<Pin x="25" y="50" to="Odo" label="Odo's mill" />
<Pin x="80" y="20" label="Old oak" />
<Secret><Pin x="60" y="60" label="zqlair" /></Secret>
</Map>

${filler}`,
  ),
  'lore/odo.mdx': file({ title: 'Odo', summary: 'A miller <b>of few words</b>.' }, 'He grinds.'),
  'rules/ford.mdx': file(
    { title: 'Fords', issue: '1', category: 'Travel' },
    `## Wading\n\nWade in.[^1]\n\n${table(5)}\n\n[^1]: Slowly.`,
  ),
  'rules/ford-2.mdx': file(
    { title: 'Fords', revises: 'ford', issue: '2', change: 'Spring floods.' },
    `## Wading\n\nWade in.[^1] <Secret>zqeels</Secret>\n\n${table(9)}\n\n[^1]: Slowly.`,
  ),
  'rules/ford-3.mdx': file(
    { title: 'Fords', revises: 'ford', issue: '3', change: 'zqnote', draft: true },
    'zqdraft',
  ),
  'rules/swim.mdx': file({ title: 'Swimming', issue: '2' }, '## Wading\n\nKick.[^1]\n\n[^1]: Hard.'),
  'rules/toll.mdx': file({ title: 'Tolls', issue: '1' }, 'Pay a penny.'),
  'rules/toll-2.mdx': file({
    title: 'Tolls',
    revises: 'toll',
    issue: '2',
    repealed: true,
    change: 'The bridge fell.',
  }),
  ...Object.fromEntries(
    Array.from({ length: 21 }, (_, index) => [
      `issues/${index + 1}.mdx`,
      file(
        { title: `Week ${index + 1}`, gameDate: `May ${index + 1}` },
        '## Recap\n\nWe walked. <Secret>zqspy</Secret>\n\n## Rumors\n\n### Wolves\n\nMany.\n\n## Letters\n\n<Secret>zqletter</Secret>',
      ),
    ]),
  ),
};

let root, folder, site;
const open = (address, options = phone) => openPage(site.url + address, options);

beforeAll(async () => {
  root = makeCampaign(files);
  folder = await buildSite(root);
  site = await serve(folder, 'gazette');
});
afterAll(() => site?.close());

test('no view holds anything withheld', () => {
  const published = everyFile(folder);
  expect(published.has('rules/ford/2/index.html')).toBe(true);
  expect(
    [...published].filter(
      ([name, text]) => /zq(lair|eels|note|draft|spy|letter)/.test(text) || /ford\/3|letters/.test(name),
    ),
  ).toEqual([]);
});

test.each([
  'rules/',
  'rulebook/',
  'rules/ford/1/',
  'rules/ford/history/',
  'departments/',
  'departments/rumors/',
  'chronicle/',
  'glossary/',
  'lore/vale/',
])('%s is accessible, fits a phone, and has anchors that are unique and lead somewhere', async (address) => {
  const { page, errors } = await open(address);
  const found = await page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    ids: [...document.querySelectorAll('[id]')].map(({ id }) => id),
    anchors: [...document.querySelectorAll('a[href^="#"]')].map(({ hash }) => hash.slice(1)),
  }));
  expect(found.width).toBe(390);
  expect(found.ids).toEqual([...new Set(found.ids)]);
  expect(found.ids).toEqual(expect.arrayContaining(found.anchors));
  expect([...(await axeViolations(page)), ...errors]).toEqual([]);
});

test('an empty campaign has every view, each saying that it is empty', async () => {
  const published = everyFile(await buildSite(makeCampaign()));
  for (const view of ['rules', 'rulebook', 'departments', 'chronicle', 'glossary']) {
    expect(published.get(`${view}/index.html`), view).toMatch(/<p class="lede">[^<]*\byet\b/);
  }
});

describe('rules', () => {
  test('a reader goes from an old version to what changed', async () => {
    const { page } = await open('rules/ford/1/');
    expect(await page.locator('.notice').innerText()).toContain(
      'This rule has since been revised (Issue 2).',
    );
    await page.getByRole('link', { name: /^History/ }).click();
    await page.getByText('Spring floods.').waitFor();
    expect(await page.locator('td del, td ins').allTextContents()).toEqual(['5', '9']);
  });

  test('the printed rulebook has only what is in force', async () => {
    const { page } = await open('rulebook/');
    expect(await page.locator('main h3').allInnerTexts()).toEqual(['1.1 Fords', '2.1 Swimming']);
    expect(await page.locator('td').allInnerTexts()).toEqual(['9']);
  });

  test('a returning reader sees what changed, for the whole visit, and nothing moves', async () => {
    const { page, context } = await open('rules/');
    const top = (tab) => tab.locator('#_news').evaluate((news) => news.offsetTop);
    expect(await page.locator('[data-news]').count()).toBe(0);
    await page.evaluate(() => {
      const key = 'questcrier:/gazette/:rules-seen';
      localStorage[key] = JSON.stringify({ ford: 'older', toll: 'older' });
    });

    const later = await context.newPage();
    await later.goto(`${site.url}rules/`);
    await later.reload();
    expect(await top(later)).toBe(await top(page));
    await later.getByText('3 changes since your last visit').click();
    expect(await later.locator('details li').allInnerTexts()).toEqual([
      'Fords (changed)',
      'Swimming (new)',
      'Tolls (repealed)',
    ]);

    const next = await context.newPage();
    await next.goto(`${site.url}rules/`);
    expect(await next.locator('[data-news]').count()).toBe(0);
  });

  test('blocked storage costs only the marks', async () => {
    const { page, errors } = await openPage();
    await page.addInitScript(() => {
      for (const name of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Blocked', 'SecurityError');
          },
        });
      }
    });
    await page.goto(`${site.url}rules/`);
    expect(await page.locator('.standing').innerText()).toContain('2 rules in force');
    expect(errors).toEqual([]);
  });
});

test('the chronicle counts days across its pages', async () => {
  const { page } = await open('chronicle/');
  await page.getByRole('link', { name: 'Skip to the latest' }).click();
  await page.waitForURL(`${site.url}chronicle/2/#_issue-21`);
  expect(await page.locator('.gap').allInnerTexts()).toEqual(['1 day later, if in the same year']);
});

describe('a map', () => {
  const viewOf = (page) =>
    page
      .locator('.map-view')
      .evaluate((view) => ({ zoom: view.scrollWidth / view.clientWidth, left: view.scrollLeft }));

  /** Moves fingers in small steps, each from one point to another. */
  async function touch(page, ...fingers) {
    const session = await page.context().newCDPSession(page);
    const { x, y } = await page.locator('.map-view').boundingBox();
    for (let step = 0; step <= 10; step++) {
      const touchPoints = fingers.map(([x1, y1, x2, y2], id) => ({
        id,
        x: x + x1 + ((x2 - x1) * step) / 10,
        y: y + y1 + ((y2 - y1) * step) / 10,
      }));
      await session.send('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints,
      });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  test('lists its pins and links them without script', async () => {
    const { page } = await open('lore/vale/', { ...phone, javaScriptEnabled: false });
    expect(await page.locator('figcaption li').allInnerTexts()).toEqual(["Odo's mill", 'Old oak']);
    expect(await page.getByRole('button', { name: 'Zoom in' }).count()).toBe(0);
    await page.locator('a.pin').tap();
    await page.waitForURL(`${site.url}lore/odo/`);
    expect(await page.locator('.lone .pin').innerText()).toContain("Odo's mill");
  });

  test('lets a finger scroll the page', async () => {
    const { page } = await open('lore/vale/');
    await touch(page, [180, 220, 180, 60]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });

  test('zooms by a pinch, then pans by a finger', async () => {
    const { page } = await open('lore/vale/');
    await touch(page, [150, 200, 90, 200], [210, 200, 270, 200]);
    const { zoom, left } = await viewOf(page);
    expect(zoom).toBeCloseTo(3, 0);
    await touch(page, [300, 200, 150, 200]);
    await expect.poll(async () => (await viewOf(page)).left).toBeGreaterThan(left + 50);
  });

  test('zooms and pans by keyboard', async () => {
    const { page } = await open('lore/vale/', desk);
    await page.locator('.map-view').press('+');
    const { zoom, left } = await viewOf(page);
    expect(zoom).toBeCloseTo(2);
    await page.keyboard.press('ArrowRight');
    await expect.poll(async () => (await viewOf(page)).left).toBeGreaterThan(left);
    await page.keyboard.press('0');
    expect((await viewOf(page)).zoom).toBe(1);
  });

  test('gives the GM the pin for a clicked point', async () => {
    const dev = await startServer(['dev', '--root', root]);
    try {
      const { page } = await openPage(`${dev.url}lore/vale/`, desk);
      await page.getByRole('button', { name: 'Zoom in' }).click();
      await page.locator('.map-view').click();
      expect(await page.getByLabel('Click the map').inputValue()).toMatch(
        /^<Pin x="(49\.\d|50(\.\d)?)" y="(49\.\d|50(\.\d)?)" to=/,
      );
      expect(await page.locator('figcaption .secret').textContent()).toContain('zqlair');
    } finally {
      await dev.close();
    }
  });
});

describe('a link preview', () => {
  test('shows on hover, as text, and goes with the pointer', async () => {
    const { page, errors } = await open('lore/vale/', desk);
    await page.getByRole('link', { name: 'Odo', exact: true }).first().hover();
    expect(await page.getByRole('tooltip').innerText()).toContain('A miller <b>of few words</b>.');
    expect(await axeViolations(page)).toEqual([]);
    await page.mouse.move(0, 0);
    await page.getByRole('tooltip').waitFor({ state: 'hidden' });
    expect(errors).toEqual([]);
  });

  test('shows the linked section on focus, until Escape', async () => {
    const { page } = await open('lore/vale/', desk);
    await page.getByRole('link', { name: 'Odo', exact: true }).first().press('Tab');
    await page.getByRole('tooltip').getByText('Wade in.').waitFor();
    await page.keyboard.press('Escape');
    expect(await page.getByRole('tooltip').count()).toBe(0);
  });

  test('is never loaded by a tap', async () => {
    const { page } = await open('lore/vale/');
    site.requests.length = 0;
    await page.getByRole('link', { name: 'Odo', exact: true }).first().tap();
    await page.waitForURL(`${site.url}lore/odo/`);
    expect(site.requests.filter((path) => /\/preview\./.test(path))).toEqual([]);
  });
});
