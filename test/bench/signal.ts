import type { Browser, Page } from 'playwright-core';
import { host, searchTimes, type SearchControls } from './browser.ts';
import { median } from './process.ts';

interface SavedSite {
  folder: string;
  /** That of a reader's link, or nothing. */
  fragment: string;
  /** Addresses of pages that a first visit saves. */
  rules: string[];
  calculator: string;
  search: SearchControls;
  word: string;
}

/** Milliseconds from the start of the page's navigation until something is so. */
async function timeOf(page: Page, when: () => number | false | undefined): Promise<number> {
  return (await (await page.waitForFunction(when)).jsonValue()) as number;
}

const painted = () => performance.getEntriesByName('first-contentful-paint')[0]?.startTime;
const awake = () => document.querySelector('astro-island:not([ssr])') !== null && performance.now();

/** How long a phone that has saved the site waits, when each request takes 3 s. Each visit has to start the worker. */
export async function badSignalTimes(browser: Browser, site: SavedSite) {
  const { url, close, setLatency } = await host(site.folder);
  const context = await browser.newContext({ viewport: { width: 390, height: 844 }, isMobile: true });
  try {
    const page = await context.newPage();
    await page.goto(url + site.fragment);
    await page.getByText(/Save the rest|whole site is saved/).waitFor({ timeout: 600_000 });
    setLatency(3000);
    const devtools = await context.newCDPSession(page);
    await devtools.send('ServiceWorker.enable');
    async function visit(address: string): Promise<void> {
      await page.goto('about:blank');
      await devtools.send('ServiceWorker.stopAllWorkers');
      await page.goto(url + address, { waitUntil: 'commit' });
    }
    const times = { saved: [], reload: [], calculator: [], search: [] };
    for (const address of site.rules) {
      await visit(address);
      times.saved.push(await timeOf(page, painted));
      await page.reload();
      times.reload.push(await timeOf(page, painted));
      times.search.push(...(await searchTimes(page, site.search, [site.word])));
      await visit(site.calculator);
      times.calculator.push(await timeOf(page, awake));
    }
    return Object.fromEntries(Object.entries(times).map(([name, each]) => [name, median(each)]));
  } finally {
    await context.close();
    close();
  }
}
