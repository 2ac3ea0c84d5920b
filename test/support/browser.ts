import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, inject } from 'vitest';
import { chromiumOptions } from './chromium.ts';

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const desk = { viewport: { width: 1280, height: 900 } };

/** The test file's browsers, by whether they have the back/forward cache. They are closed after it. */
const browsers = new Map<boolean, Promise<Browser>>();

afterAll(async () => {
  for (const browser of browsers.values()) await (await browser).close();
});

function launchBrowser(backForwardCache: boolean) {
  const { path, failure } = inject('programs').chromium;
  if (failure) throw new Error(failure);
  const ignoreDefaultArgs = backForwardCache ? ['--disable-back-forward-cache'] : [];
  const browser =
    browsers.get(backForwardCache) ?? chromium.launch({ ...chromiumOptions(path), ignoreDefaultArgs });
  browsers.set(backForwardCache, browser);
  return browser;
}

/** A new reader's tab, on a phone unless told otherwise. `errors` gathers what its console complains of. */
export async function openPage(
  url?: string,
  { backForwardCache = false, ...options }: BrowserContextOptions & { backForwardCache?: boolean } = phone,
) {
  const context = await (await launchBrowser(backForwardCache)).newContext(options);
  const page = await context.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
  });
  if (url) await page.goto(url);
  return { page, context, errors };
}

/** Stops a site's worker from ever tiring of the host, so that what it shows while answers are held took no waiting. */
export async function withoutLongWaits(page: Page): Promise<void> {
  await page.context().serviceWorkers()[0]!.evaluate(`{
    const real = setTimeout;
    setTimeout = (run, milliseconds) => milliseconds > 500 ? 0 : real(run, milliseconds);
  }`);
}

/**
 * Sets later pages in one of the system's fonts. Chromium may restore the scrolling before or after a web font is
 * ready, and the two places are a few pixels apart.
 */
export async function withoutWebFonts(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('* { font-family: serif !important }');
    document.adoptedStyleSheets.push(sheet);
  });
}

/** Each accessibility rule that the page breaks, with where. */
export async function axeViolations(page: Page): Promise<string[]> {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  return page.evaluate(`axe.run().then(({ violations }) =>
    violations.map(({ id, nodes }) => id + ': ' + nodes.map(({ target }) => target).join(', ')))`);
}

/** How many times anything has moved since the page began to load. */
export function layoutShifts(page: Page) {
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().length;
  });
}
