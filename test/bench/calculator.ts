import type { Browser, Page } from 'playwright-core';

const keys = 9;

/**
 * For each calculator of a site, the median time from a key to the frame that shows its answer, on a phone's
 * screen with the processor slowed four times. `siteUrl` ends with a slash.
 */
export async function keyToPaint(
  browser: Browser,
  siteUrl: string,
): Promise<{ name: string; milliseconds: number }[]> {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    serviceWorkers: 'block',
  });
  try {
    const page = await context.newPage();
    await page.goto(`${siteUrl}calculators/`);
    const addresses = await page
      .locator('main li > a')
      .evaluateAll((links) => links.map((link) => (link as HTMLAnchorElement).href));
    const processor = await context.newCDPSession(page);
    const timings = [];
    for (const address of addresses) {
      await processor.send('Emulation.setCPUThrottlingRate', { rate: 1 });
      await page.goto(address);
      await page.locator('astro-island:not([ssr])').waitFor({ state: 'attached' });
      await processor.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      timings.push({ name: address.split('/').at(-2)!, milliseconds: await medianOfKeys(page) });
    }
    return timings;
  } finally {
    await context.close();
  }
}

/** The arrows move the first input to and fro, so each key gives another answer and none gives an error. */
async function medianOfKeys(page: Page): Promise<number> {
  await page.locator('.inputs :is(input[type=text], select):visible').first().focus();
  const times: number[] = [];
  for (let key = 0; key < keys; key++) {
    const next = await page.evaluateHandle(timeNextKey);
    await page.keyboard.press(key % 2 ? 'ArrowUp' : 'ArrowDown');
    times.push(await next.evaluate(({ painted }) => painted));
    // A player's next key comes after the chart has caught up.
    await page.waitForTimeout(200);
  }
  return Math.round(times.sort((a, b) => a - b)[Math.floor(keys / 2)]);
}

/** Runs in the page. A message posted from an animation frame arrives once that frame is painted. */
export function timeNextKey(): { painted: Promise<number> } {
  const painted = new Promise<number>((resolve) => {
    const time = ({ timeStamp }: Event) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - timeStamp);
      requestAnimationFrame(() => port2.postMessage(null));
    };
    addEventListener('keydown', time, { once: true, capture: true });
  });
  return { painted };
}
