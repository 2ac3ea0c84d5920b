import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { makeGazette } from '../search/fixture.ts';
import { openPage } from '../support/browser.ts';
import { page as pageFile, tempFolder } from '../support/campaign.ts';
import { startServer } from '../support/cli.ts';
import { buildSite, serve } from '../support/site.ts';

let thisWeek: string;
let nextWeek: string;

beforeAll(async () => {
  thisWeek = await buildSite(makeGazette());
  nextWeek = await buildSite(
    makeGazette({
      'issues/3.mdx': pageFile({ title: 'The Basilisk' }, 'It woke.'),
      'rules/sieges.mdx': pageFile({ title: 'Sieges', secret: 'yes' }, 'A Military Engineer digs.'),
      'rules/panic.mdx': pageFile({ title: 'Panic' }, 'Nobody panics now.'),
    }),
  );
});

function publish(site: string, folder = tempFolder()) {
  rmSync(folder, { recursive: true, force: true });
  cpSync(site, folder, { recursive: true });
  return folder;
}

async function firstVisit(page: Page, url: string) {
  await page.goto(url);
  await page.getByRole('button', { name: /^Save the rest for offline \([\d.]+ [kM]B\)$/ }).waitFor();
}

async function textAt(page: Page, url: string) {
  await page.goto(url);
  return page.locator('main').innerText();
}

const everythingSaved = (page: Page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const responses = (await Promise.all(stores.map((store) => store.matchAll()))).flat();
    return (await Promise.all(responses.map((response) => response.text()))).join();
  });

test('after one visit, the rules, calculators, search and latest issue work with the server stopped', async () => {
  const site = await serve(thisWeek, '/our games/été/');
  const { page, errors } = await openPage();
  await firstVisit(page, `${site.url}lore/odo/`);
  expect(errors).toEqual([]);
  await site.close();

  expect(await textAt(page, `${site.url}lore/odo/`)).toContain('keeps bees');
  expect(await textAt(page, `${site.url}issues/2/`)).toContain('sold a lantern');
  expect(await textAt(page, `${site.url}rules/tolls/`)).toContain('one florin');
  await page.goto(`${site.url}calculators/fording/?strength=7`);
  await page.locator('output[name=target]', { hasText: '21' }).waitFor();
  await page.goto(`${site.url}search/?q=slugish`);
  await page.getByRole('list', { name: 'Search results' }).getByText('Safe for mules').waitFor();
  expect(await textAt(page, `${site.url}issues/1/`)).toContain('isn’t saved on this device');
});

test('one button saves the rest', async () => {
  const site = await serve(thisWeek);
  const { page } = await openPage();
  await firstVisit(page, site.url);
  await page.getByRole('button', { name: /Save the rest/ }).click();
  await page.getByText('The whole site is saved').waitFor();
  await site.close();
  expect(await textAt(page, `${site.url}issues/1/`)).toContain('The mill burned');
});

test('a new issue is there for the first reload, and a withdrawn page leaves the device', async () => {
  const folder = publish(thisWeek);
  const site = await serve(folder);
  const { page } = await openPage();
  await firstVisit(page, site.url);
  expect(await everythingSaved(page)).toContain('digs 30 feet');

  publish(nextWeek, folder);
  await page.reload();
  await page.getByRole('main').getByRole('link', { name: 'The Basilisk' }).first().waitFor();
  await expect
    .poll(async () => (await everythingSaved(page)).includes('digs 30 feet'), { timeout: 60_000 })
    .toBe(false);
  await site.close();
  expect(await textAt(page, `${site.url}issues/3/`)).toContain('It woke');
  expect(await textAt(page, `${site.url}rules/panic/`)).toContain('Nobody panics');
  expect(await textAt(page, `${site.url}rules/sieges/`)).toContain('isn’t saved');
});

test('two campaigns on one host, one inside the other, keep their own copies', async () => {
  const folder = publish(thisWeek);
  publish(nextWeek, join(folder, 'other'));
  const site = await serve(folder);
  const { page } = await openPage();
  await firstVisit(page, site.url);
  await firstVisit(page, `${site.url}other/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL.endsWith('/other/sw.js'));
  await firstVisit(page, site.url);
  await site.close();
  expect(await textAt(page, `${site.url}rules/panic/`)).toContain('Roll a D100');
  expect(await textAt(page, `${site.url}other/rules/panic/`)).toContain('Nobody panics');
});

test('the live preview searches, and has no worker', async () => {
  const preview = await startServer(['dev', '--root', makeGazette()]);
  onTestFinished(async () => void (await preview.close()));
  const { page, errors } = await openPage(`${preview.url}search/?q=basilisk`);
  await page.getByRole('list', { name: 'Search results' }).getByText('Unready').waitFor();
  // Longer than a published site waits before it registers one.
  await page.waitForTimeout(3000);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  expect(errors).toEqual([]);
});

test('the manifest installs the site from its own folder', async () => {
  const site = await serve(thisWeek, '/camp/');
  const { page, context } = await openPage(`${site.url}rules/tolls/`);
  const { url, data, errors } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  const manifest = JSON.parse(data!);
  expect(errors).toEqual([]);
  expect(manifest.name).toBe('The Test Gazette');
  expect(new URL(manifest.start_url, url).href).toBe(site.url);
  for (const { src } of manifest.icons) expect((await fetch(new URL(src, url))).status).toBe(200);
  await site.close();
});
