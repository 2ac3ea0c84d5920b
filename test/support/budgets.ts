import { gzipSync } from 'node:zlib';
import type { Page, Response } from 'playwright-core';
import { openPage, phone } from './browser.ts';

export const budgets = { page: 14_000, calculator: 20_000 };

const gzipped = (files: (string | Buffer)[]) => files.reduce((sum, file) => sum + gzipSync(file).length, 0);

async function visit(url: string, prepare?: (page: Page) => Promise<unknown>) {
  const { page } = await openPage(undefined, { ...phone, serviceWorkers: 'block' });
  const responses: Response[] = [];
  page.on('response', (response) => responses.push(response));
  await prepare?.(page);
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.waitForLoadState('load');
  const bodies = (name: RegExp) =>
    Promise.all(responses.filter((response) => name.test(response.url())).map((response) => response.body()));
  return { page, bodies, html: await responses[0].text() };
}

/** The bytes of a page's styles and scripts, gzipped, and of its fonts. */
export async function weighPage(url: string) {
  const { page, bodies, html } = await visit(url);
  const inline = [...html.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs)].map((match) => match[2]).join('');
  const fonts = (await bodies(/normal.*\.woff2$/)).reduce((sum, file) => sum + file.length, 0);
  return { page, code: gzipped([inline, ...(await bodies(/\.(js|css)$/))]), fonts };
}

/**
 * The scripts of a page before and after its first calculator comes into view. `size` counts the calculator's own with
 * Astro's inline loader or with the page's other files, whichever is more.
 */
export async function weighCalculator(url: string) {
  // The script that saves the site for offline use starts on a timer, and is no part of a calculator.
  const { page, bodies } = await visit(url, (page) =>
    page.addInitScript('delete Navigator.prototype.serviceWorker'),
  );
  const scripts = async () => [...new Set((await bodies(/\.js$/)).map(String))];
  const atFirst = await scripts();
  await page.locator('.calculator').first().scrollIntoViewIfNeeded();
  await page.locator('astro-island:not([ssr])').first().waitFor({ state: 'attached' });
  const own = (await scripts()).slice(atFirst.length);
  const loader = (await page.locator('body script:not([src])').allTextContents()).join('');
  return { atFirst, own, size: gzipped(own) + Math.max(gzipped([loader]), gzipped(atFirst)) };
}
