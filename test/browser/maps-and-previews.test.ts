import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { axeViolations, desk, openPage, phone } from '../support/browser.ts';
import { makeCampaign, page as file } from '../support/campaign.ts';
import { startServer } from '../support/cli.ts';
import { buildSite, everyFile, serve } from '../support/site.ts';

const filler = 'The road goes on.\n\n'.repeat(30);
const files = {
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
  'rules/ford.mdx': file({ title: 'Fords' }, 'Take care.\n\n## Wading\n\nWade in.'),
};

let root, folder, site;
const open = (address, options = phone) => openPage(site.url + address, options);

beforeAll(async () => {
  root = makeCampaign(files);
  folder = await buildSite(root);
  site = await serve(folder, 'gazette');
});
afterAll(() => site?.close());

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

  test('is accessible, and leaves out a secret pin', async () => {
    const { page, errors } = await open('lore/vale/');
    expect([...(await axeViolations(page)), ...errors]).toEqual([]);
    expect([...everyFile(folder).values()].join()).not.toContain('zqlair');
  });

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
    // The server's log won't do: other tabs' workers fetch every script to save it.
    const asked: string[] = [];
    page.on('request', (request) => asked.push(request.url()));
    await page.getByRole('link', { name: 'Odo', exact: true }).first().tap();
    await page.waitForURL(`${site.url}lore/odo/`);
    expect(asked).toContain(`${site.url}lore/odo/`);
    expect(asked.filter((path) => /\/preview\./.test(path))).toEqual([]);
  });
});
