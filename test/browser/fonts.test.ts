import { afterAll, beforeAll, expect, test } from 'vitest';
import { openPage } from '../support/browser.ts';
import { sampleSite, serve } from '../support/site.ts';

let site;
beforeAll(async () => (site = await serve(await sampleSite(), '/crier/')));
afterAll(() => site.close());

const family = (page) => page.getByRole('main').evaluate((main) => getComputedStyle(main).fontFamily);
const fontsFetched = (page) => page.waitForFunction(() => localStorage['questcrier:/crier/:fonts']);

async function slowDown(page) {
  const network = await page.context().newCDPSession(page);
  await network.send('Network.enable');
  await network.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 300,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
  return network;
}

test('a slow first page does without the fonts, and fetches them for the next', async () => {
  const { page, errors } = await openPage();
  const network = await slowDown(page);
  await page.goto(`${site.url}issues/14/`);
  expect(await family(page)).toMatch(/^Georgia, /);
  await network.send('DOM.enable');
  await network.send('CSS.enable');
  const { root } = await network.send('DOM.getDocument');
  for (const selector of ['h1', '.story > p']) {
    const { nodeId } = await network.send('DOM.querySelector', { nodeId: root.nodeId, selector });
    const { fonts } = await network.send('CSS.getPlatformFontsForNode', { nodeId });
    expect(fonts.map(({ familyName }) => familyName).join()).toMatch(/Georgia|Gelasio|Charter|Noto|DejaVu/);
  }
  await fontsFetched(page);
  expect(site.requests.filter((path) => path.includes('wght-normal'))).not.toEqual([]);

  await page.goto(`${site.url}lore/amar-das/`);
  expect(await family(page)).toMatch(/^Literata/);
  expect(errors).toEqual([]);
});

test('fonts that came with a quick page are used on a slow one', async () => {
  const { page, errors } = await openPage(`${site.url}lore/amar-das/`);
  await fontsFetched(page);
  await slowDown(page);
  await page.goto(`${site.url}issues/14/`);
  expect(await family(page)).toMatch(/^Literata/);
  expect(errors).toEqual([]);
});
