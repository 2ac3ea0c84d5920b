import { setTimeout } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { timeNextKey } from './calculator.ts';
import { median } from './process.ts';

/** How long the desk takes to open each of these pages, to paint a key in it, and to show the key in the preview. */
export async function deskTimes(browser: Browser, url: string, titles: string[]) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  await page.goto(url);
  const times = { open: [], key: [], preview: [] };
  for (const title of titles) {
    const link = page.getByRole('link', { name: title }).first();
    await link.waitFor();
    times.open.push(
      await link.evaluate(async (link: HTMLElement) => {
        const started = performance.now();
        link.click();
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector('.cm-line'));
        return performance.now() - started;
      }),
    );
    await page.frameLocator('iframe').locator('main').waitFor({ timeout: 120_000 });
    await page.locator('.cm-content').focus();
    await page.keyboard.press('Control+End');
    await setTimeout(4000);

    const word = `Typed${Date.now()}`;
    for (const key of word) {
      const next = await page.evaluateHandle(timeNextKey);
      await page.keyboard.press(key);
      times.key.push(await next.evaluate(({ painted }) => painted));
    }
    await setTimeout(3000);
    const typed = Date.now();
    await page.keyboard.press('z');
    const seen = await page
      .frames()[1]
      .waitForFunction((text) => document.body?.textContent.includes(text) && Date.now(), `${word}z`);
    times.preview.push((await seen.jsonValue()) - typed);
    await setTimeout(1000);
    await page.goBack();
  }
  await page.close();
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}
