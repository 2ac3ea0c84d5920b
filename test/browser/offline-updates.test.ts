import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { gazette, makeGazette } from '../search/fixture.ts';
import {
  axeViolations,
  layoutShifts,
  openPage,
  withoutLongWaits,
  withoutWebFonts,
} from '../support/browser.ts';
import { page as pageFile, writeFiles } from '../support/campaign.ts';
import { testInEachEngine } from '../support/engines/index.ts';
import { startHost, type Host } from '../support/host.ts';
import { buildSite, everyFile } from '../support/site.ts';

let thisWeek: string;
let nextWeek: string;
let weekAfter: string;
const soon = { timeout: 40_000 };

beforeAll(async () => {
  const build = (changes: Record<string, string>, letter = 'b') => {
    const root = makeGazette(changes);
    writeFiles(root, {
      'public/notes.txt': 'Bring dice.',
      'public/_headers': '',
      'public/seal.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
      'public/large.txt': letter.repeat(1e6),
    });
    return buildSite(root);
  };
  const changes = {
    'issues/3.mdx': pageFile({ title: 'The Basilisk' }, 'It woke.'),
    'rules/sieges.mdx': pageFile({ title: 'Sieges', secret: 'yes' }, 'A Military Engineer digs.'),
    'rules/panic.mdx': pageFile({ title: 'Panic' }, 'Nobody panics now.'),
    'rules/morale.mdx': pageFile({ title: 'Morale' }, 'Morale is high.'),
    'rules/fording.mdx': gazette['rules/fording.mdx'].replace('strength * 3', 'strength * 4'),
  };
  thisWeek = await build({}, 'a');
  nextWeek = await build(changes);
  weekAfter = await build({
    ...changes,
    'rules/panic.mdx': pageFile({ title: 'Panic' }, 'All flee.'),
    // A word of the calculator's, so that this edition has other scripts.
    'campaign.yaml': `${gazette['campaign.yaml']}words: { Reset: Clear }\n`,
  });
});

const footer = (page: Page) => expect.poll(() => page.locator('.offline').innerText(), soon);
const main = (page: Page) => expect.poll(() => page.innerText('main').catch(() => ''), soon);
const allSaved = (page: Page) => footer(page).toContain('The whole site is saved');
const fileOf = (site: string, path: string) =>
  readFileSync(join(site, path.replace(/(^|\/)$/, '$1index.html')));

async function textAt(page: Page, url: string) {
  await page.goto(url);
  return page.locator('main').innerText();
}

async function find(page: Page, host: Host, query: string, result: string) {
  await page.goto(`${host.url}search/?q=${query}`);
  await page.getByRole('list', { name: 'Search results' }).getByText(result).first().waitFor(soon);
}

const everythingSaved = (page: Page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const responses = (await Promise.all(stores.map((store) => store.matchAll()))).flat();
    return (await Promise.all(responses.map((response) => response.text()))).join();
  });

async function newPhone() {
  const host = await startHost(thisWeek);
  const { page, context } = await openPage();
  onTestFinished(() => context.close());
  return { host, page, context };
}

async function saveAll(page: Page, host: Host) {
  await page.goto(host.url);
  // The page itself would wait a while first.
  await page.evaluate(() => void navigator.serviceWorker.register('sw.js'));
  await page.getByRole('button', { name: /Save the rest/ }).click(soon);
  await allSaved(page);
}

/** A phone that has saved all of this week's edition, and a host that now has next week's. */
async function phoneAWeekBehind() {
  const { host, page, context } = await newPhone();
  await saveAll(page, host);
  await page.goto(`${host.url}rules/sieges/`);
  await allSaved(page);
  await host.deploy(nextWeek);
  host.sent.length = 0;
  return { host, page, context };
}

async function expectThisWeekOffline(page: Page, host: Host) {
  await expectOldSearchOffline(page, host);
  expect(await textAt(page, `${host.url}rules/panic/`)).toContain('Roll a D100');
  expect(await textAt(page, `${host.url}rules/morale/`)).toContain('Add a D10');
  await page.goto(host.url);
  expect(await page.locator('main > :not(.news)').allInnerTexts()).not.toContainEqual(
    expect.stringContaining('The Basilisk'),
  );
}

/** After an update that lacks only the rule on morale. */
async function expectAllButMoraleOffline(page: Page, host: Host) {
  await expectOldSearchOffline(page, host);
  expect(await textAt(page, `${host.url}rules/panic/`)).toContain('Nobody panics');
  await page.goto(`${host.url}rules/morale/`);
  await main(page).toMatch(/newer version of this page[^]*Add a D10/);
}

async function expectOldSearchOffline(page: Page, host: Host) {
  host.cut();
  await find(page, host, 'bravery', 'One a day');
}

async function expectNextWeekOffline(page: Page, host: Host) {
  host.cut();
  expect(await textAt(page, `${host.url}rules/panic/`)).toContain('Nobody panics');
  expect(await textAt(page, `${host.url}rules/morale/`)).toContain('Morale is high');
  expect(await textAt(page, `${host.url}issues/1/`)).toContain('The mill burned');
  await find(page, host, 'woke', 'The Basilisk');
  expect(await everythingSaved(page)).not.toMatch(/digs 30 feet|Roll a D100/);
}

testInEachEngine('when an update is cut off, search works and the issue just read opens', async (tab) => {
  const host = await startHost(thisWeek);
  await tab.goto(host.url);
  await tab.click('.offline button');
  await tab.expectText('.offline').toContain('The whole site is saved');

  await host.deploy(nextWeek);
  host.meddle = (path, answer) => (path === 'rules/morale/' ? undefined : answer);
  await tab.goto(`${host.url}issues/3/`);
  await tab.expectText('.offline').toContain('still has the older edition');
  host.cut();

  await tab.click('[data-search]');
  await tab.type('bravery');
  await tab.expectText('[aria-label="Search results"]').toContain('One a day');
  await tab.expectText('[role=search]').toContain('older edition');
  await tab.goto(`${host.url}rules/morale/`);
  await tab.expectText('main').toMatch(/newer version of this page[^]*Add a D10/);
  await tab.goto(`${host.url}issues/3/`);
  await tab.expectText('main').toContain('It woke');

  host.mend();
  await tab.expectText('.offline').toContain('The whole site is saved');
  host.cut();
  await tab.goto(`${host.url}rules/morale/`);
  await tab.expectText('main').toContain('Morale is high');
  await tab.goto(`${host.url}rules/sieges/`);
  await tab.expectText('main').toContain('isn’t saved');
});

describe('an update', () => {
  test.each([
    ['the page', ['issues/3/']],
    ['the news of an edition', ['issues/3/', 'offline.json']],
    ['the inventory', ['issues/3/', 'offline.json', 'offline-files.json']],
  ])('that gets no further than %s leaves the old edition and the issue just read', async (_, arriving) => {
    const { host, page } = await phoneAWeekBehind();
    host.meddle = (path, answer) => (arriving.includes(path) ? answer : undefined);
    await page.goto(`${host.url}issues/3/`);
    await footer(page).toMatch(/can’t be reached|Saving stopped/);
    await expectThisWeekOffline(page, host);
    expect(await textAt(page, `${host.url}issues/3/`)).toContain('It woke');
  });

  test('fetches each changed file once and no other, though it is cut off and the worker is stopped', async () => {
    const { host, page, context } = await phoneAWeekBehind();
    const stalled = Promise.withResolvers<undefined>();
    host.meddle = (path, answer) => (path === 'rules/morale/' ? stalled.promise : answer);
    await page.goto(`${host.url}issues/3/`);
    const left = `Saving, ${Math.ceil(fileOf(nextWeek, 'rules/morale/').length / 1e3)} kB to go`;
    await footer(page).toContain(left);
    const session = await context.newCDPSession(page);
    await session.send('ServiceWorker.enable');
    await session.send('ServiceWorker.stopAllWorkers');
    host.mend();
    stalled.resolve(undefined);
    await allSaved(page);

    const before = everyFile(thisWeek);
    const changed = [...everyFile(nextWeek)].filter(([name, text]) => before.get(name) !== text);
    const paths = changed.map(([name]) => name.replace(/(^|\/)index\.html$/, '$1'));
    const isBookkeeping = (path: string) => /^(offline|catalog|sw\.js|404|not_found)/.test(path);
    expect(host.sent.filter((path) => !isBookkeeping(path)).sort()).toEqual(
      paths.filter((path) => !isBookkeeping(path)).sort(),
    );
    await expectNextWeekOffline(page, host);
  });

  test('follows a deploy that happens in the middle of it', async () => {
    const { host, page } = await phoneAWeekBehind();
    host.meddle = async (path, answer) => {
      if (path === 'offline-files.json') await host.deploy(weekAfter);
      return answer;
    };
    await page.goto(`${host.url}issues/3/`);
    await allSaved(page);
    host.cut();
    expect(await textAt(page, `${host.url}rules/panic/`)).toContain('All flee');
    await find(page, host, 'flee', 'All flee');
    expect(await everythingSaved(page)).not.toMatch(/Nobody panics|Roll a D100/);
  });

  test.each([
    ['last week’s page', () => ({ status: 200, body: fileOf(thisWeek, 'rules/morale/') })],
    ['half a page', () => ({ status: 200, body: fileOf(nextWeek, 'rules/morale/').subarray(0, 2000) })],
    ['another page', () => ({ status: 200, body: fileOf(nextWeek, '') })],
    ['no page', () => ({ status: 404, body: '' })],
  ])('waits while the host gives %s', async (_, wrong) => {
    const { host, page } = await phoneAWeekBehind();
    host.meddle = (path, answer) => (path === 'rules/morale/' ? wrong() : answer);
    await page.goto(`${host.url}issues/3/`);
    await footer(page).toContain('lacks some of its files');
    await expectAllButMoraleOffline(page, host);
    host.mend();
    await page.reload();
    await allSaved(page);
    await expectNextWeekOffline(page, host);
  });

  test('gets past a CDN that still has every old file, and shows none of them afterwards', async () => {
    const { host, page } = await phoneAWeekBehind();
    const old = everyFile(thisWeek);
    host.meddle = (path, answer, query) =>
      !query && (old.has(path) || old.has(`${path}index.html`))
        ? { status: 200, body: fileOf(thisWeek, path) }
        : answer;
    await page.goto(`${host.url}issues/3/`);
    await allSaved(page);
    expect(await textAt(page, `${host.url}rules/panic/`)).toContain('Nobody panics');
    expect(await textAt(page, `${host.url}rules/sieges/`)).toContain('Page not found');
    await expectNextWeekOffline(page, host);
  });

  test('that brings new scripts, and is cut off, leads Search to the saved edition’s page', async () => {
    const { host, page } = await phoneAWeekBehind();
    host.meddle = (path, answer) => {
      if (path === '_astro/new.js') return { status: 200, body: '' };
      const body = String(answer.body).replace('</head>', '<script src="../../_astro/new.js"></script>$&');
      return path === 'issues/3/' ? { status: 200, body } : undefined;
    };
    await page.goto(`${host.url}issues/3/`);
    await footer(page).toContain('can’t be reached');
    await page.locator('[data-search]').click();
    await page.waitForURL(`${host.url}search/`);
    await page.locator('input[type=search]').fill('bravery');
    await page.getByText('One a day').waitFor(soon);
  });

  test('can bring back an earlier edition', async () => {
    const { host, page } = await phoneAWeekBehind();
    await page.goto(host.url);
    await allSaved(page);
    await host.deploy(thisWeek);
    expect(await textAt(page, `${host.url}rules/sieges/`)).toContain('digs 30 feet');
    await allSaved(page);
    expect(await page.locator('.outdated').count()).toBe(0);
    await expectThisWeekOffline(page, host);
  });
});

describe('on a bad signal', () => {
  async function slowPhone() {
    const phone = await phoneAWeekBehind();
    await withoutLongWaits(phone.page);
    return { ...phone, release: phone.host.hold() };
  }
  const reload = (page: Page) => page.getByRole('alert').getByRole('button', { name: 'Reload' });

  test('all that is saved works before the host answers, and news is offered without moving anything', async () => {
    const { host, page, release } = await slowPhone();
    await withoutWebFonts(page);
    await find(page, host, 'bravery', 'One a day');
    await page.goto(`${host.url}rules/fording/`);
    await page.reload();
    const pictureWidth = async () => {
      const picture = Object.assign(new Image(), { src: '../../seal.svg' });
      return picture.decode().then(() => picture.width);
    };
    expect(await page.evaluate(pictureWidth)).toBe(7);
    const [field, target] = [page.locator('input[name=strength]'), page.locator('output[name=target]')];
    await field.fill('7');
    await target.getByText('21').waitFor(soon);
    await page.locator('.calculator').getByText(/7 × 3/).first().waitFor({ state: 'attached' });
    const [place, shifts] = [await field.boundingBox(), await layoutShifts(page)];
    expect(await page.getByRole('alert').count()).toBe(0);

    release();
    await page.getByRole('alert').getByText('There is a newer version of this page.').waitFor(soon);
    await page.getByRole('alert').getByRole('link', { name: 'The Basilisk' }).waitFor(soon);
    expect([await field.boundingBox(), await layoutShifts(page)]).toEqual([place, shifts]);
    const isInUse = (field: Element) => {
      const { x, y } = field.getBoundingClientRect();
      return field.matches(':focus') && document.elementFromPoint(x + 9, y + 9) === field;
    };
    expect(await field.evaluate(isInUse)).toBe(true);
    expect(await axeViolations(page)).toEqual([]);

    await allSaved(page);
    const releaseAgain = host.hold();
    await reload(page).click();
    await target.getByText('28').waitFor(soon);
    expect(await field.inputValue()).toBe('7');
    await expect.poll(() => field.boundingBox(), soon).toEqual(place);
    releaseAgain();
    await page.getByRole('link', { name: 'The Basilisk' }).click();
    await main(page).toContain('It woke');
    await allSaved(page);
    await page.goto(`${host.url}rules/panic/`);
    await allSaved(page);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('the page alone, or the inventory alone, is enough to mark a rule as old', async () => {
    const { host, page } = await slowPhone();
    host.hold(/^(?!rules\/panic)/);
    expect(await textAt(page, `${host.url}rules/panic/`)).toContain('Roll a D100');
    await reload(page).click(soon);
    await main(page).toContain('Nobody panics');

    const other = await slowPhone();
    const release = other.host.hold(/^rules\/morale/);
    for (const visit of ['first', 'knowing']) {
      expect(await textAt(other.page, `${other.host.url}rules/morale/`), visit).toContain('Add a D10');
      await reload(other.page).waitFor(soon);
    }
    const asked = reload(other.page).click();
    release();
    await asked;
    await main(other.page).toContain('Morale is high');
  });

  test('a page keeps a working calculator before, during and after a change of scripts', async () => {
    const { host, page } = await phoneAWeekBehind();
    await host.deploy(weekAfter);
    const releaseScripts = host.hold(/^_astro/);
    await page.goto(`${host.url}rules/fording/`);
    await reload(page).waitFor(soon);
    await footer(page).toContain('Saving');
    await page.goto('about:blank');
    const release = host.hold();
    await page.goto(`${host.url}rules/fording/`);
    await reload(page).waitFor(soon);
    release();
    releaseScripts();
    await allSaved(page);
    host.cut();
    await page.locator('input[name=strength]').fill('7');
    await page.locator('output[name=target]').getByText('21').waitFor(soon);
  });

  test('what one tab learns, the others show', async () => {
    const { host, page: withdrawn, context, release } = await slowPhone();
    release();
    await host.deploy(thisWeek);
    const [changed, searching, unchanged] = [
      await context.newPage(),
      await context.newPage(),
      await context.newPage(),
    ];
    await changed.goto(`${host.url}rules/panic/`);
    await find(searching, host, 'morale', 'Morale');
    for (const tab of [changed, searching]) await allSaved(tab);

    await host.deploy(nextWeek);
    await unchanged.goto(`${host.url}rules/assaults/`);
    await main(withdrawn).toContain('This page has been withdrawn.');
    await reload(changed).waitFor(soon);
    await searching.getByText('from an older edition').waitFor(soon);
    await changed.getByRole('button', { name: 'Dismiss' }).click(soon);
    for (const tab of [changed, unchanged, withdrawn]) await main(tab).not.toContain('A new issue');
    expect(await reload(changed).count()).toBe(1);
  });

  test('a withdrawn page goes while it is read, and so does one of a site that is taken down', async () => {
    const { host, page, release } = await slowPhone();
    await page.reload();
    expect(await page.innerText('main')).toContain('digs 30 feet');
    release();
    await main(page).toContain('This page has been withdrawn.');
    await allSaved(page);
    expect(await everythingSaved(page)).not.toContain('digs 30 feet');

    host.meddle = () => ({ status: 404, body: 'No such site.' });
    await page.goto(`${host.url}rules/panic/`);
    await main(page).toContain('This page has been withdrawn.');
    await page.reload();
    expect(await page.innerText('body')).toBe('No such site.');
  });

  test('a rule that is known to be old is not lent to another page, and says why it stays', async () => {
    const { host, page } = await phoneAWeekBehind();
    host.meddle = (path, answer) => (path.startsWith('offline') ? answer : undefined);
    await page.goto(`${host.url}rules/panic/`);
    await main(page).toContain('newer version of this page. The site can’t be reached');
    const isLent = (address: string) =>
      fetch(address).then(
        ({ ok }) => ok,
        () => false,
      );
    expect(await page.evaluate(isLent, '../morale/')).toBe(false);
    expect(await page.evaluate(isLent, '../../issues/a1/')).toBe(true);
  });
});

describe('nothing out of date looks current', () => {
  test('a withdrawn page goes, although the browser may keep it for ten minutes', async () => {
    const { host, page } = await phoneAWeekBehind();
    await page.goto(host.url);
    await allSaved(page);
    await page.goBack();
    await main(page).toContain('Page not found');
    await expectNextWeekOffline(page, host);
    expect(await textAt(page, `${host.url}rules/sieges/`)).toContain('isn’t saved');
  });

  test('a page left open is withdrawn when the reader comes back to it', async () => {
    const { page } = await phoneAWeekBehind();
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await main(page).toContain('This page has been withdrawn.');
    expect(await page.content()).not.toContain('<h1');
    expect(await page.title()).not.toContain('Sieges');
  });

  test('results from the old edition say so until they are reloaded', async () => {
    const { host, page } = await phoneAWeekBehind();
    const release = host.hold(/^rules\/panic/);
    await find(page, host, 'morale', 'Morale');
    await page.getByText('from an older edition').waitFor(soon);
    release();
    await page.getByRole('search').getByRole('button', { name: 'Reload' }).click(soon);
    await page.getByText('is high').first().waitFor(soon);
  });
});

describe('“saved”', () => {
  test('is not said of a full device, which keeps the old edition until its owner gives it up', async () => {
    const { host, page, context } = await phoneAWeekBehind();
    const session = await context.newCDPSession(page);
    const { origin } = new URL(host.url);
    const { usage } = await session.send('Storage.getUsageAndQuota', { origin });
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: usage + 500_000 });
    await page.goto(`${host.url}issues/3/`);
    await footer(page).toContain('no room');
    await expectOldSearchOffline(page, host);
    await page.goto(`${host.url}rules/morale/`);
    await main(page).toMatch(/Morale is high|newer version of this page[^]*Add a D10/);

    host.mend();
    await page.goto(host.url);
    await page.getByRole('button', { name: 'Delete the older copy' }).click(soon);
    await allSaved(page);
    await expectNextWeekOffline(page, host);
  });

  test('is not said once the browser has cleared the caches, until they are filled again', async () => {
    const { host, page, context } = await newPhone();
    await saveAll(page, host);
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    host.meddle = (path, answer) => (path === 'rules/morale/' ? undefined : answer);
    await page.reload();
    await footer(page).toContain('Saving stopped');
    host.mend();
    await footer(page).not.toMatch(/Saving/);
    await expectThisWeekOffline(page, host);
  });

  test('is reached on a host that adds markup to pages and keeps its settings to itself', async () => {
    const { host, page } = await newPhone();
    host.meddle = (path, answer) => {
      if (path === '_headers') return { status: 404, body: '' };
      return /(^|\/)$/.test(path)
        ? { ...answer, body: String(answer.body).replace('</body>', '<i></i>$&') }
        : answer;
    };
    await saveAll(page, host);
    await expectThisWeekOffline(page, host);
    expect(await textAt(page, `${host.url}rules/panic`)).toContain('Roll a D100');
    const part = () =>
      fetch('../../notes.txt', { headers: { Range: 'bytes=6-9' } }).then((got) => got.text());
    expect(await page.evaluate(part)).toBe('dice');
  });

  test('is not said while the host refuses a file of public/, which holds up no update', async () => {
    const { host, page } = await newPhone();
    host.meddle = (path, answer) => (path === 'notes.txt' ? { status: 403, body: '' } : answer);
    await page.goto(host.url);
    await page.getByRole('button', { name: /Save the rest/ }).click(soon);
    await footer(page).toContain('lacks some of its files');
    await host.deploy(nextWeek);
    await page.reload();
    await footer(page).toMatch(/just now\.$/);
    await expectNextWeekOffline(page, host);
  });
});

test('what version 0.1 saved is used until a new edition is complete, and is checked before it is kept', async () => {
  const { host, page } = await newPhone();
  await page.goto(`${host.url}notes.txt`);
  const { files } = JSON.parse(String(fileOf(thisWeek, 'offline-files.json')));
  await page.evaluate(async (files: string[][]) => {
    const cache = await caches.open('questcrier:/');
    for (const [name, revision] of files) {
      // Its pages had no stamp, and no script that could tell of a newer one.
      const wrong = { 'notes.txt': 'Wrong.', 'rules/morale/': '<main id="_main">Add a D10.</main>' }[name!];
      const response = wrong ? new Response(wrong) : await fetch(`/${name}`);
      await cache.put(`/${name}?revision=${revision}`, response);
    }
    await cache.put('/?everything', new Response());
  }, files);

  await host.deploy(nextWeek);
  host.sent.length = 0;
  host.meddle = (path, answer) => (path === 'rules/morale/' ? undefined : answer);
  await page.goto(`${host.url}issues/3/`);
  await footer(page).toContain('still has the older edition');
  await expectOldSearchOffline(page, host);
  expect(await textAt(page, `${host.url}issues/3/`)).toContain('It woke');

  await withoutLongWaits(page);
  const release = host.hold();
  expect(await textAt(page, `${host.url}rules/morale/`)).toMatch(/newer version of this page[^]*Add a D10/);
  release();
  await page.getByRole('button', { name: 'Reload' }).click();
  await main(page).toContain('Morale is high');
  await allSaved(page);
  expect(host.sent).not.toContain('icon-512.png');
  expect(await page.evaluate(() => caches.has('questcrier:/'))).toBe(false);
  await expectNextWeekOffline(page, host);
  expect(await page.evaluate(async () => (await fetch('/notes.txt')).text())).toBe('Bring dice.');
});
