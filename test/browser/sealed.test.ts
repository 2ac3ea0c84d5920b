import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { filesIn } from '../../src/base/folders.ts';
import { listsName } from '../../src/build/seal/format.ts';
import { recording, sealedCampaign, settings } from '../build/sealed-campaign.ts';
import { axeViolations, openPage, phone, withoutLongWaits } from '../support/browser.ts';
import { page as pageText, tempFolder, writeFiles } from '../support/campaign.ts';
import { startServer } from '../support/cli.ts';
import { testInEachEngine } from '../support/engines/index.ts';
import { startHost } from '../support/host.ts';
import { keyFor } from '../support/sealed.ts';
import { buildSite, serve } from '../support/site.ts';

/** One campaign as a public site with readers, then as a private one, and then with Anna's link renewed. */
const sites = { open: '', closed: '', renewed: '' };
const keys = { anna: '', bo: '', annaAgain: '' };
let root: string;

beforeAll(async () => {
  root = sealedCampaign('readers: [Anna, Bo]');
  const build = () => buildSite(root, join(tempFolder(), 'site'));
  keys.anna = keyFor(root, 'Anna');
  sites.open = await build();
  keys.bo = keyFor(root, 'Bo');
  writeFiles(root, settings('readers: [Anna, Bo]\nprivate: yes'));
  sites.closed = await build();
  keys.annaAgain = keyFor(root, 'Anna', { renew: true });
  writeFiles(root, { 'content/lore/odo.mdx': pageText({ title: 'Odo' }, 'He has drowned.') });
  sites.renewed = await build();
}, 900_000);

/** A host that can be deployed to. */
async function host(folder: string, subPath = '/our table/') {
  const link = join(tempFolder(), 'site');
  const deploy = (folder: string) => {
    rmSync(link, { force: true });
    symlinkSync(folder, link, 'junction');
  };
  deploy(folder);
  const site = await serve(link, subPath);
  onTestFinished(site.close);
  return { ...site, deploy };
}

/** The campaign's addresses that the host has been asked for, or told of. */
function namesTold({ requests, referrers }: Awaited<ReturnType<typeof host>>) {
  return [...requests, ...referrers].filter((url) =>
    /lore|issues|rules|calculators|media|shanty|pagefind|_astro/.test(url),
  );
}

function copyOf(folder: string) {
  const copy = join(tempFolder(), 'site');
  cpSync(folder, copy, { recursive: true });
  return copy;
}

const patience = { timeout: 60_000 };
const expectText = (page: Page, selector = 'body') =>
  expect.poll(() => page.innerText(selector).catch(() => ''), patience);

async function enter(url: string, key: string, options?) {
  const tab = await openPage(`${url}#${key}`, options);
  await tab.page.locator('.reader').waitFor(patience);
  return tab;
}

/** An answer that the host gave the worker just before a deploy would still count for the page opened just after it. */
const doneAsking = (page: Page) => expectText(page, '.offline').toContain('Save the rest');

async function hardReload(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await Promise.all([
    page.waitForEvent('framenavigated'),
    devtools.send('Page.reload', { ignoreCache: true }),
  ]);
}

/** All the text that the device has stored. */
const stored = () =>
  caches.keys().then(async (names) => {
    const lists = await Promise.all(names.map(async (name) => (await caches.open(name)).matchAll()));
    const texts = await Promise.all(lists.flat().map((response) => response.text()));
    return JSON.stringify([localStorage, sessionStorage]) + texts.join();
  });

testInEachEngine('a reader is invited, reads, goes offline, is shut out and comes back', async (tab) => {
  const site = await host(sites.closed);
  await tab.goto(`${site.url}#/lore/cove/`);
  await tab.expectText('main').toContain('This site is private');
  await tab.click('#paste input');
  await tab.type(`${site.url}#${keys.anna}`);
  await tab.click('#paste button');
  await tab.expectText('main').toContain('A narwhal guards it');
  await tab.expectText('.reader').toContain('Anna');

  await tab.goto(`${site.url}issues/1/`);
  await tab.expectText('main').toContain('Your brother');
  await tab.expectText('main').not.toContain('cellar');
  await tab.expectValue(() => document.readyState).toBe('complete');
  await tab.click('[data-search]');
  await tab.type('narwhal');
  await tab.click('[aria-busy=false] [aria-label="Search results"] a[href*="lore/cove/"]');
  await tab.expectText('main').toContain('A narwhal guards it');

  const range = await tab.evaluate(async (url) => {
    const response = await fetch(url, { headers: { Range: 'bytes=1048570-1048579' } });
    return [response.status, ...new Uint8Array(await response.arrayBuffer())];
  }, `${site.url}shanty.wav`);
  expect(range).toEqual([206, ...recording().subarray(1048570, 1048580)]);
  expect(namesTold(site)).toEqual([]);

  // Firefox takes this for a hard reload.
  await tab.evaluate(() => void setTimeout(() => (location.reload as (hard: boolean) => void)(true)));
  await tab
    .expectValue(() => (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming).type)
    .toBe('reload');
  await tab.expectText('.reader').toContain('Anna');
  await tab.click('.offline button');
  await tab.expectText('.offline').toContain('The whole site is saved');
  site.deploy(tempFolder());
  await tab.goto(`${site.url}lore/odo/`);
  await tab.expectText('main').toContain('He keeps the lamp');

  // An open page would go to the door by itself.
  await tab.goto('about:blank');
  site.deploy(sites.renewed);
  await tab.goto(`${site.url}issues/1/`);
  await tab.expectText('main').toContain('Your link no longer works');
  await tab.expectValue(stored).not.toMatch(/wrecker|narwhal|cove/);
  await tab.goto(`${site.url}#${keys.annaAgain}`);
  await tab.expectText('.reader').toContain('Anna');
  expect(await tab.evaluate(() => location.href)).toBe(site.url);

  await tab.expectText('.offline').toMatch(/Save the rest/);
  await site.close();
  await tab.goto(`${site.url}#${keys.annaAgain}`);
  await tab.expectValue(() => location.href).toBe(site.url);
  await tab.goto(`${site.url}issues/1/`);
  await tab.expectText('main').toContain('Your brother');
  await tab.expectText('.reader').toContain('Anna');
  await tab.evaluate(() => void (window.confirm = () => true));
  await tab.click('.reader button');
  await tab.expectValue(stored).not.toMatch(new RegExp(`wrecker|Anna|${keys.annaAgain}`));
});

test('deep links, hard reloads, downloads, recordings and shared links work', async () => {
  const site = await host(sites.closed);
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page, errors } = await enter(site.url, keys.bo, { ...phone, permissions });
  expect(page.url()).toBe(site.url);

  await page.goto(`${site.url}rules/fording`);
  await page.locator('.calculator').scrollIntoViewIfNeeded();
  await page.locator('astro-island[ssr]').waitFor({ state: 'detached' });
  await page.fill('input[name=strength]', '7');
  await page.getByRole('button', { name: 'Copy link' }).click();
  await page.getByRole('button', { name: 'Link copied' }).waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.slice(site.url.length)).toMatch(/^#\/calculators\/fording\/\?strength=7/);
  await page.goto(link);
  await expectText(page, 'output[name=target]').toContain('35');

  await page.goto(`${site.url}issues/1/`);
  await expectText(page, '.reader').toContain('Bo');
  const ledger = (await page.getByRole('link', { name: 'the ledger' }).getAttribute('href'))!;
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    page.evaluate((href) => {
      document.body.appendChild(Object.assign(document.createElement('a'), { href, download: '' })).click();
    }, ledger),
  ]);
  expect(readFileSync(await saved.path(), 'utf8')).toContain('Twelve barrels');
  const [charts] = await Promise.all([
    page.waitForEvent('download'),
    page.evaluate((url) => location.assign(url), `${site.url}charts.bin`),
  ]);
  expect([charts.suggestedFilename(), readFileSync(await charts.path(), 'utf8')]).toEqual([
    'charts.bin',
    'Soundings',
  ]);
  expect(errors).toEqual([]);
  await page.getByRole('link', { name: 'the ledger' }).click();
  await expectText(page).toContain('Twelve barrels');

  await page.goto(`${site.url}issues/1/`);
  const reached = await page.evaluate(async (url) => {
    const audio = new Audio(url);
    const next = (type: string) => new Promise((resolve) => audio.addEventListener(type, resolve));
    await next('loadedmetadata');
    audio.currentTime = 290;
    await next('seeked');
    return [audio.currentTime, audio.duration];
  }, `${site.url}shanty.wav`);
  expect(reached).toEqual([290, 300]);

  await page.goto(`${site.url}lore/cove/`);
  await expectText(page, 'h1').toBe('Page not found');
  await page.getByRole('link', { name: 'Front page' }).click();
  await expectText(page, 'h1').toContain('Saltmarsh');
  expect(namesTold(site)).toEqual([]);
  await page.goto(`${site.url}nowhere/at/all/`);
  await expectText(page, 'main').toContain('Page not found');

  for (const address of ['issues/1/#_main', '']) {
    await page.goto(site.url + address);
    await hardReload(page);
    await expectText(page, '.reader').toContain('Bo');
    expect(page.url()).toBe(site.url + address);
  }

  await doneAsking(page);
  site.deploy(sites.renewed);
  await page.goto(`${site.url}lore/odo/`);
  await expectText(page, 'main').toContain('He has drowned');
});

test.each(['closed', 'open'] as const)(
  'on a bad signal, a reader’s saved edition of the %s site opens until its key is known to be revoked',
  async (before) => {
    const slow = await startHost(sites[before]);
    const { page } = await enter(slow.url, keys.anna);
    await page.getByRole('button', { name: /Save the rest/ }).click(patience);
    await expectText(page, '.offline').toContain('The whole site is saved');
    await withoutLongWaits(page);
    await slow.deploy(sites.renewed);
    const release = slow.hold();
    await page.goto(`${slow.url}#${keys.anna}`);
    await page.waitForURL(slow.url);
    await page.goto(`${slow.url}lore/cove/`);
    await page.reload();
    await expectText(page, 'main').toContain('A narwhal guards it');
    await expectText(page, '.reader').toContain('Anna');
    release();
    await expectText(page, 'main').toContain('Your link no longer works');
    await expect.poll(() => page.evaluate(stored), patience).not.toMatch(/wrecker|narwhal/);
  },
);

test('on a bad signal, a sealed page that has changed is shown, and then the new one is offered', async () => {
  const slow = await startHost(sites.closed);
  const { page } = await enter(slow.url, keys.bo);
  await page.getByRole('button', { name: /Save the rest/ }).click(patience);
  await expectText(page, '.offline').toContain('The whole site is saved');
  await withoutLongWaits(page);
  await slow.deploy(sites.renewed);
  const release = slow.hold();
  await page.goto(`${slow.url}lore/odo/`);
  await expectText(page, 'main').toContain('He keeps the lamp');
  release();
  await page.getByRole('button', { name: 'Reload' }).click(patience);
  await expectText(page, 'main').toContain('He has drowned');
});

test('a link that is cut short or opens nothing is explained, and costs a device nothing', async () => {
  const site = await host(sites.closed);
  const { page } = await openPage(`${site.url}lore/odo/`);
  await expectText(page, 'main').toContain('Ask your GM');
  expect(await axeViolations(page)).toEqual([]);
  await page.goto(`${site.url}#${keys.anna.slice(0, -3)}`);
  await expectText(page, 'main').toContain('not a whole link');
  await page.goto(`${site.url}#${keys.bo}`);
  await expectText(page, '.reader').toContain('Bo');
  await page.goto(`${site.url}#${keys.annaAgain}`);
  await expectText(page, 'main').toContain('doesn’t open the site');
  expect(page.url()).not.toContain(keys.annaAgain);
  await page.goto(`${site.url}issues/1/`);
  await expectText(page, 'main').toContain('The cellar floods');

  await page.goto(`${site.url}#${keys.anna}`);
  await expectText(page, '.reader').toContain('Anna');
  await expect.poll(() => page.evaluate(stored), patience).toContain('wrecker');
  expect(await page.evaluate(stored)).not.toContain('cellar floods');
});

test('a browser that can’t open the site offers the link to take elsewhere', async () => {
  const site = await host(sites.closed);
  for (const [script, advice, link] of [
    ['delete Navigator.prototype.serviceWorker', 'Open this in your browser', site.url],
    [
      "Object.defineProperty(window, 'isSecureContext', { value: false })",
      'not secure',
      site.url.replace('http', 'https'),
    ],
  ]) {
    const { page } = await openPage();
    await page.addInitScript(script);
    await page.goto(`${site.url}#${keys.anna}`);
    await expectText(page, 'main').toContain(advice);
    expect([page.url(), await page.inputValue('#copy input')]).toEqual([site.url, `${link}#${keys.anna}`]);
  }
});

test('a changed or swapped file is refused', async () => {
  const site = await host(sites.closed);
  const tampered = copyOf(sites.renewed);
  const before = new Set(filesIn(sites.closed));
  const fresh = filesIn(tampered).filter((name) => !before.has(name));
  const bo = await enter(site.url, keys.bo);
  await doneAsking(bo.page);

  const other = readFileSync(
    join(
      tampered,
      [...before].find((name) => name.endsWith('.bin') && filesIn(tampered).includes(name))!,
    ),
  );
  for (const tamper of [(bytes: Buffer) => bytes.with(20, bytes[20]! ^ 1), () => other]) {
    for (const name of fresh)
      writeFileSync(join(tampered, name), tamper(readFileSync(join(sites.renewed, name))));
    site.deploy(tampered);
    await bo.page.goto(`${site.url}lore/odo/`);
    await expectText(bo.page, 'main').toContain('not as your GM made them');
  }
  site.deploy(sites.renewed);
  await bo.page.getByRole('button', { name: 'Try again' }).click();
  await expectText(bo.page, 'main').toContain('He has drowned');
});

test('a page opens though the list that was on its way is from before a deploy', async () => {
  const site = await startHost(sites.closed);
  const { page } = await enter(site.url, keys.bo);
  await doneAsking(page);
  const oldLists = [readFileSync(join(sites.closed, listsName))];
  await site.deploy(sites.renewed);
  site.meddle = (path, answer) => ({
    ...answer,
    body: (path === listsName && oldLists.pop()) || answer.body,
  });
  await page.goto(`${site.url}lore/odo/`);
  expect(await page.innerText('main')).toContain('He has drowned');
});

test('an open page gives way to the door once its link is shut out, even if its scripts never ran', async () => {
  const site = await host(sites.closed);
  const { page, context } = await enter(site.url, keys.anna);
  await doneAsking(page);
  await page.goto(`${site.url}issues/1.txt`);
  site.deploy(sites.renewed);
  await (await context.newPage()).goto(`${site.url}lore/odo/`);
  await page.evaluate(() => void fetch('1/'));
  await expectText(page, 'main').toContain('Your link no longer works');
});

test('on a public site a key adds a reader’s own text, and a visitor fetches nothing sealed', async () => {
  const site = await host(sites.open);
  const { page } = await openPage(`${site.url}issues/1/`);
  await expectText(page, '.offline').toContain('Save the rest');
  expect(await page.innerText('body')).not.toMatch(/brother|edition|Paste/);
  expect(site.requests.join()).not.toMatch(/_sealed/);

  await page.goto(`${site.url}#${keys.anna}`);
  await expectText(page, '.reader').toContain('Anna');
  for (const [address, text] of [
    ['issues/1/', 'Your brother'],
    ['lore/cove/', 'A narwhal'],
  ]) {
    await page.goto(site.url + address);
    await expectText(page, 'main').toContain(text);
    await hardReload(page);
    await expectText(page, '.reader').toContain('Anna');
    await expectText(page, 'main').toContain(text);
  }

  const without = copyOf(sites.open);
  rmSync(join(without, '_sealed'), { recursive: true });
  await doneAsking(page);
  site.deploy(without);
  await page.goto(`${site.url}issues/1/`);
  await expectText(page, 'main').toContain('Your link no longer works');
  expect(await page.innerText('main')).not.toContain('brother');
  await expect.poll(() => page.evaluate(stored), patience).not.toMatch(/wrecker|narwhal/);
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expect.poll(() => page.evaluate(stored), patience).not.toContain(keys.anna);
});

test('a device that saved the public site drops it when the site turns private', async () => {
  const site = await host(sites.open);
  const { page } = await openPage(`${site.url}issues/1/`);
  await expectText(page, '.offline').toContain('Save the rest');
  site.deploy(sites.closed);
  await page.goto(`${site.url}issues/1/`);
  await expectText(page, 'main').toContain('This site is private');
  await expect.poll(() => page.evaluate(stored), patience).not.toContain('Saltmarsh');
  await page.fill('#paste input', keys.bo);
  await page.keyboard.press('Enter');
  await expectText(page, 'main').toContain('The cellar floods');
});

test('forgetting an edition reaches other tabs and Back, and leaves another campaign on the host alone', async () => {
  const both = copyOf(sites.closed);
  cpSync(sites.renewed, join(both, 'south'), { recursive: true });
  const site = await host(both, '/');
  const { page, context } = await enter(site.url, keys.anna, { ...phone, backForwardCache: true });
  const south = await context.newPage();
  await south.goto(`${site.url}south/#${keys.bo}`);
  await expectText(south, '.reader').toContain('Bo');
  const second = await context.newPage();
  await second.goto(`${site.url}lore/cove/`);
  await expectText(second, '.reader').toContain('Anna');

  await page.goto(`${site.url}lore/cove/`);
  await expectText(page, '.reader').toContain('Anna');
  await page.evaluate((url) => location.assign(url), `${site.url}issues/1/`);
  await expectText(page, 'main').toContain('Your brother');
  page.on('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Forget it' }).click();
  await expectText(page, 'main').toContain('This site is private');
  await expectText(second, 'main').toContain('This site is private');
  await page.evaluate(() => history.back());
  await expect
    .poll(() => page.evaluate(() => location.pathname).catch(() => ''), patience)
    .toBe('/lore/cove/');
  await expectText(page, 'main').toContain('This site is private');
  expect(await page.evaluate(stored)).not.toMatch(new RegExp(`wrecker|Anna|${keys.anna}`));

  await south.goto(`${site.url}south/lore/odo/`);
  await expectText(south, 'main').toContain('He has drowned');
});

test('preview prints a link for each reader', async () => {
  const preview = await startServer(['preview', '--root', root, '--out', sites.renewed]);
  onTestFinished(async () => void (await preview.close()));
  const { page } = await openPage(/As Bo: (\S+)/.exec(preview.printed.stdout)![1]);
  await expectText(page, '.reader').toContain('Bo');
});
