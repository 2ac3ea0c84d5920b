import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, inject } from 'vitest';
import { chromiumOptions } from './chromium.ts';

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const desk = { viewport: { width: 1280, height: 900 } };

let shared: Promise<Browser> | undefined;

afterAll(async () => (await shared)?.close());

/** The test file's browser, which is closed after it. */
function launchBrowser() {
  const { path, failure } = inject('programs').chromium;
  if (failure) throw new Error(failure);
  shared ??= chromium.launch(chromiumOptions(path));
  return shared;
}

/** A new reader's tab, on a phone unless told otherwise. `errors` gathers what its console complains of. */
export async function openPage(url?: string, options: BrowserContextOptions = phone) {
  const context = await (await launchBrowser()).newContext(options);
  const page = await context.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
  });
  if (url) await page.goto(url);
  return { page, context, errors };
}

/** Each accessibility rule that the page breaks, with where. */
export async function axeViolations(page: Page): Promise<string[]> {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  return page.evaluate(`axe.run().then(({ violations }) =>
    violations.map(({ id, nodes }) => id + ': ' + nodes.map(({ target }) => target).join(', ')))`);
}
