import { afterAll, beforeAll, expect, test } from 'vitest';
import { openPage, phone } from '../support/browser.ts';
import { sampleSite, serve } from '../support/site.ts';

let site;
beforeAll(async () => (site = await serve(await sampleSite(), '/games/our table/')));
afterAll(() => site.close());

const headline = (page) => page.getByRole('heading', { level: 1 }).textContent();

test('a player reads an issue, looks somebody up, searches and works out a fall', async () => {
  const { page, errors } = await openPage();
  const hosts = new Set();
  page.on('request', (request) => hosts.add(new URL(request.url()).host));
  await page.goto(`${site.url}issues/14/`);

  await page.getByRole('main').getByRole('link', { name: 'Amar Das', exact: true }).first().tap();
  await page.waitForURL(`${site.url}lore/amar-das/`);
  expect(await headline(page)).toBe('Amar Das');

  await page.getByRole('navigation', { name: 'Site' }).getByText('Search').tap();
  await page.locator('input[type=search]').fill('falling');
  await page.getByRole('list', { name: 'Search results' }).getByRole('link').first().tap();
  await page.waitForURL(/\/falling\//);

  await page.getByRole('link', { name: 'Go to the calculator' }).tap();
  const feet = page.locator('input[name=height]');
  const damage = page.locator('output[name=damage]');
  await feet.fill('50');
  await expect.poll(() => damage.textContent()).toMatch(/^10\b/);
  await feet.fill('30');
  await expect.poll(() => damage.textContent()).toMatch(/^6\b/);

  expect(errors).toEqual([]);
  expect([...hosts].filter(Boolean)).toEqual([new URL(site.url).host]);
});

test('the front page leads with the latest issue, and has the tools under the thumb', async () => {
  const { page } = await openPage(site.url);
  const lead = page.getByRole('article').first();
  expect(await lead.getByRole('link').first().getAttribute('href')).toContain('issues/14.1/');
  expect(await lead.getByRole('heading', { name: 'Where We Left Off' }).count()).toBe(1);
  for (const name of ['Rules', 'Calculators', 'Search']) {
    const box = await page.getByRole('navigation', { name: 'Site' }).getByText(name).first().boundingBox();
    expect(box.y).toBeGreaterThan(phone.viewport.height - 80);
    expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
  }
});

test('everything in the navigation leads to a page', async () => {
  const { page } = await openPage(site.url);
  const links = await page.locator('nav a').evaluateAll((all) => all.map((link) => link.href));
  expect(links.length).toBeGreaterThan(12);
  for (const link of links) expect((await fetch(link)).status, link).toBe(200);
});

test('without JavaScript a player still reads, and reaches the lore by the menu', async () => {
  const { page } = await openPage(`${site.url}issues/14/`, { ...phone, javaScriptEnabled: false });
  expect(await page.getByRole('main').innerText()).toContain('Amar Das');
  expect(await page.getByRole('button', { name: /theme/ }).isVisible()).toBe(false);
  await page.getByRole('button', { name: 'More' }).tap();
  await page.getByRole('link', { name: 'Lore', exact: true }).tap();
  await page.waitForURL(`${site.url}lore/`);
  expect(await headline(page)).toBe('Lore');
});

test("the theme follows the system's until it is switched, and is then remembered", async () => {
  const [day, night] = ['rgb(248, 244, 234)', 'rgb(22, 19, 15)'];
  const { page } = await openPage(site.url, { ...phone, colorScheme: 'dark' });
  const paper = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  expect(await paper()).toBe(night);
  await page.getByRole('button', { name: /theme/ }).tap();
  await page.goto(`${site.url}rules/falling/`);
  expect(await paper()).toBe(day);
  await page.getByRole('button', { name: /theme/ }).tap();
  expect(await paper()).toBe(night);
});

test('a wrong address at any depth gets a page that loads nothing and leads home', async () => {
  const { page } = await openPage();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(`${site.url}rules/no/such/page/`);
  expect(await headline(page)).toBe('Page not found');
  expect(requests).toHaveLength(1);
  await page.getByRole('link', { name: 'Front page' }).tap();
  await page.waitForURL(site.url);
});

test('an issue prints in two columns, with no controls', async () => {
  const { page } = await openPage(`${site.url}issues/4/`);
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  const style = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((node, name) => getComputedStyle(node)[name], name);
  expect(await style('.story', 'columnCount')).toBe('2');
  expect(await style('tbody tr', 'breakInside')).toBe('avoid');
  expect(await style('html', 'backgroundColor')).toBe('rgb(255, 255, 255)');
  expect(await page.locator(':is(button, input, select, .button):visible').count()).toBe(0);
});
