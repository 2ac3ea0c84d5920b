import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { awkwardCampaign, longTitle, markup } from '../site/awkward-campaign.ts';
import { axeViolations, desk, openPage, phone } from '../support/browser.ts';
import { makeCampaign } from '../support/campaign.ts';
import { startServer } from '../support/cli.ts';
import { buildSite, serve } from '../support/site.ts';

describe('an awkward campaign', () => {
  const root = makeCampaign(awkwardCampaign);
  let site;
  beforeAll(async () => (site = await serve(await buildSite(root), '/a/b/')));
  afterAll(() => site.close());

  test.each([
    '',
    'issues/',
    'issues/9/',
    'issues/10/',
    'rules/boats/',
    'lore/',
    'lore/ferryman/',
    'mentions/lore/ferryman/',
  ])('/%s keeps markup as text, fits a phone and is accessible', async (address) => {
    const { page, errors } = await openPage(site.url + address);
    expect(await page.getByRole('main').textContent()).toContain(markup);
    expect(await page.locator('[onerror]').count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.viewport.width);
    expect(await axeViolations(page)).toEqual([]);
    expect(errors).toEqual([]);
  });

  test('the archive is in number order, and issues lead to their neighbours', async () => {
    const { page } = await openPage(`${site.url}issues/`);
    const links = page.getByRole('listitem').getByRole('link');
    expect(await links.allTextContents()).toEqual([markup, longTitle]);
    await links.first().tap();
    await page.getByRole('link', { name: /^Next/ }).tap();
    await page.waitForURL(`${site.url}issues/10/`);
    expect(await page.locator('.dateline').innerText()).toMatch(/Issue 10\s+Game date: March 3/);
    expect(await page.getByRole('link', { name: /^Next/ }).count()).toBe(0);
  });

  test('a wide table scrolls under its first column', async () => {
    const { page } = await openPage(`${site.url}rules/boats/`);
    const [first, last] = [page.getByRole('rowheader', { name: 'Punt' }), page.getByText('Upkeep')];
    const before = await first.boundingBox();
    expect((await last.boundingBox()).x).toBeGreaterThan(phone.viewport.width);
    await page.getByRole('group', { name: /^Table/ }).evaluate((frame) => frame.scrollTo(9999, 0));
    expect((await last.boundingBox()).x).toBeLessThan(phone.viewport.width);
    expect((await first.boundingBox()).x).toBe(before.x);
  });

  test('a former address leads to the page, at the same heading, which is highlighted', async () => {
    const { page } = await openPage(`${site.url}rules/ships/#hire`);
    await page.waitForURL(`${site.url}rules/boats/#hire`);
    const heading = page.getByRole('heading', { name: 'Hire', exact: true });
    expect(await heading.evaluate((node) => getComputedStyle(node).backgroundColor)).not.toBe(
      'rgba(0, 0, 0, 0)',
    );
  });

  test('a former address works without JavaScript', async () => {
    const { page } = await openPage(`${site.url}rules/ships/`, { javaScriptEnabled: false });
    await expect.poll(() => page.url()).toBe(`${site.url}rules/boats/`);
  });

  test('a page folds away the mentions after twenty', async () => {
    const { page } = await openPage(`${site.url}rules/boats/`);
    const mentions = page.locator('.mentions').getByRole('listitem');
    expect(await mentions.count()).toBe(20);
    await page.getByText('5 more').tap();
    expect(await mentions.count()).toBe(25);
  });

  test('a page with over a hundred mentions shows twenty, and leads to them all', async () => {
    const { page } = await openPage(`${site.url}lore/ferryman/`);
    expect(await page.getByRole('listitem').count()).toBe(20);
    await page.getByRole('link', { name: 'All 106 mentions' }).tap();
    await page.waitForURL(/mentions/);
    expect(await page.getByRole('listitem').count()).toBe(106);
    expect(await page.getByText('Number 104 saw').count()).toBe(1);
  });

  test.each([
    ['tap', phone],
    ['hover', desk],
    ['focus', desk],
  ])('an abbreviation explains itself on %s', async (gesture, reader) => {
    const { page } = await openPage(`${site.url}issues/9/`, reader);
    const term = page.getByText('HP', { exact: true });
    const shown = () => term.evaluate((node) => getComputedStyle(node, '::after').content);
    expect(await shown()).toBe('none');
    await term[gesture]();
    expect(await shown()).toBe('"Hit Points, or Horsepower"');
    expect(await term.getAttribute('title')).toBe(gesture === 'hover' ? '' : 'Hit Points, or Horsepower');
    await page.keyboard.press('Escape');
    expect(await shown()).toBe('none');
  });

  test("the GM's preview marks drafts and secrets", async () => {
    const preview = await startServer(['dev', '--root', root]);
    try {
      const { page } = await openPage(`${preview.url}issues/11/`);
      expect(await page.getByText('This is a draft').isVisible()).toBe(true);
      const secret = page.locator('.secret', { hasText: 'The eel is a duke.' });
      expect(await secret.evaluate((node) => getComputedStyle(node, '::before').content)).toBe('"Secret"');
      expect(await axeViolations(page)).toEqual([]);
    } finally {
      await preview.close();
    }
  });
});

test('an empty campaign says so, and offers only pages that exist', async () => {
  const site = await serve(await buildSite(makeCampaign()));
  const { page, errors } = await openPage(site.url);
  expect(await page.getByRole('main').innerText()).toContain('The first issue has yet to go to press.');
  const links = await page.locator('a').evaluateAll((all) => all.map((link) => link.href));
  expect(links.join(' ')).not.toMatch(/rules|calculators|lore|chronicle/);
  for (const link of links) expect((await fetch(link)).status, link).toBe(200);
  expect(await axeViolations(page)).toEqual([]);
  expect(errors).toEqual([]);
  await site.close();
});
