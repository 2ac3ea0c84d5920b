import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { invite } from '../../src/publishing/invite.ts';
import type { BenchPage } from './campaign.ts';
import { median } from './process.ts';

const readers = ['Anna', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];

/** One page in fifty gets a passage for one of six readers. */
export function withPassages(pages: BenchPage[]): BenchPage[] {
  return pages.map((page, index) => {
    const reader = index % 50 === 0 && readers[(index / 50) % readers.length];
    const passage = `\n\n<Secret for="${reader}">You alone noticed clue ${index}.</Secret>`;
    return reader ? { ...page, body: page.body + passage } : page;
  });
}

/** Makes the campaign private, and gives the fragment of one reader's link. */
export function makePrivate(root: string): string {
  appendFileSync(join(root, 'content/campaign.yaml'), `\nreaders: [${readers.join(', ')}]\nprivate: yes\n`);
  return readers.map((name) => invite(root, name).link.replace(/.*#/, '#'))[0]!;
}

/** Milliseconds until a page that the device has never seen is painted, once its worker has finished saving. */
export async function pageOpening(browser: Browser, url: string, fragment: string, addresses: string[]) {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 }, isMobile: true });
  const page = await context.newPage();
  await page.goto(url + fragment);
  await page.getByText(/Save the rest|whole site is saved/).waitFor({ timeout: 600_000 });
  const times: number[] = [];
  for (const address of addresses) {
    await page.goto(url + address);
    const painted = () => performance.getEntriesByName('first-contentful-paint')[0]?.startTime;
    times.push(await (await page.waitForFunction(painted)).jsonValue());
    await setTimeout(1500);
  }
  await context.close();
  return { open: median(times) };
}
