import { afterAll, beforeAll, expect, test } from 'vitest';
import { openPage } from '../support/browser.ts';
import { sampleSite, serve } from '../support/site.ts';

let site;
beforeAll(async () => (site = await serve(await sampleSite(), '/crier/')));
afterAll(() => site.close());

test('a slow first page does without the fonts, and fetches them for the next', async () => {
  const { page, context, errors } = await openPage();
  const network = await context.newCDPSession(page);
  await network.send('Network.enable');
  await network.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 300,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
  const family = () => page.getByRole('main').evaluate((main) => getComputedStyle(main).fontFamily);

  await page.goto(`${site.url}issues/14/`);
  expect(await family()).toMatch(/^Georgia, /);
  await network.send('DOM.enable');
  await network.send('CSS.enable');
  const { root } = await network.send('DOM.getDocument');
  for (const selector of ['h1', '.story > p']) {
    const { nodeId } = await network.send('DOM.querySelector', { nodeId: root.nodeId, selector });
    const { fonts } = await network.send('CSS.getPlatformFontsForNode', { nodeId });
    expect(fonts.map(({ familyName }) => familyName).join()).toMatch(/Georgia|Gelasio|Charter|Noto|DejaVu/);
  }
  await page.waitForFunction(() => localStorage['questcrier:/crier/:fonts']);
  expect(site.requests.filter((path) => path.includes('wght-normal'))).not.toEqual([]);

  await page.goto(`${site.url}lore/amar-das/`);
  expect(await family()).toMatch(/^Literata/);
  expect(errors).toEqual([]);
});
