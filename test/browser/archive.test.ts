import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { sha256 } from '../../src/build/catalogue.ts';
import { filesIn } from '../../src/base/folders.ts';
import { axeViolations, openPage } from '../support/browser.ts';
import { makeCampaign, page, tempFolder } from '../support/campaign.ts';
import { questcrier } from '../support/cli.ts';
import { drawing, photograph, place } from '../support/pictures.ts';
import { buildSite, everyFile, serve } from '../support/site.ts';

const url = 'https://example.org/gazette/';
const title = 'Fire & "Flood" <b>';
const issue = `![The mill](sketches/the-mill.jpg) ![The vale](vale.svg)

Take [the deed](deed.pdf), [the map](map.tif), [the photograph](sketches/the-mill.jpg) and [the puzzle](puzzle.html).

<Secret>[HIDDEN](hidden.pdf) ![HIDDEN](hidden.svg)</Secret>`;
const calculator = `\`\`\`calculator
inputs:
  feet: { label: Feet, min: 0, max: 100, default: 10 }
values:
  harm: { label: Harm, formula: feet / 5 }
\`\`\``;
const files = {
  'campaign.yaml': `title: The Gazette\nurl: ${url}\nmirrors: [{ name: Ann's copy, url: 'https://ann.example/' }]\n`,
  'issues/1.mdx': page({ title, summary: 'The mill burns.', date: '1996-12-01' }, issue),
  'issues/sketches/the-mill.jpg': await photograph(1600, 800).jpeg().toBuffer(),
  'issues/map.tif': await photograph().tiff().toBuffer(),
  'issues/vale.svg': drawing('<!-- HIDDEN --><rect width="9" height="9"/>'),
  'issues/deed.pdf': '%PDF'.padEnd(12_000),
  'issues/puzzle.html': '<script>document.title = "ran"</script>',
  'issues/hidden.pdf': 'HIDDEN',
  'issues/hidden.svg': drawing('<text>HIDDEN</text>'),
  'rules/falling.mdx': page({ title: 'Falling', issue: '1' }, `It hurts.\n\n${calculator}`),
};

let site: string;
let copy: Awaited<ReturnType<typeof serve>>;

// Readers in these tests visit a mirror, at a sub-path, after the original has gone.
beforeAll(async () => {
  site = await buildSite(makeCampaign(files));
  const [original, folder] = [await serve(site), tempFolder()];
  expect(await questcrier(['mirror', original.url, folder])).toMatchObject({ code: 0, stderr: '' });
  await original.close();
  copy = await serve(folder, '/ann/copies/gazette/');
});

afterAll(() => copy?.close());

test('the catalogue lists every file with its size and hash', () => {
  const listed = JSON.parse(readFileSync(join(site, 'catalog.json'), 'utf8')).files;
  const present = filesIn(site)
    .filter((path) => path !== 'catalog.json')
    .map((path) => ({ path, bytes: readFileSync(join(site, path)) }));
  expect(listed).toEqual(
    present.map(({ path, bytes }) => ({ path, size: bytes.length, sha256: sha256(bytes) })),
  );
});

test('the same content gives the same bytes in another folder, time zone and locale', async () => {
  const root = makeCampaign(files);
  const env = { TZ: 'Pacific/Kiritimati', LC_ALL: 'tr_TR.UTF-8' };
  expect((await questcrier(['build', '--root', root], { env })).code).toBe(0);
  const catalogueOf = (folder: string) => readFileSync(join(folder, 'catalog.json'), 'utf8');
  expect(catalogueOf(join(root, 'dist'))).toBe(catalogueOf(site));
});

test('no file holds hidden text, a location or a folder name', () => {
  const texts = everyFile(site);
  expect([...texts.keys()]).toEqual(expect.arrayContaining(['rss.xml', 'issues/1.txt']));
  const leak = new RegExp(`HIDDEN|hidden\\.(pdf|svg)|${place}|sketches/the-mill`);
  expect([...texts].filter(([path, text]) => leak.test(path + text)).map(([path]) => path)).toEqual([]);
});

test('every address in the sitemap, the feed and the plain text is in the site', () => {
  const text = ['sitemap.xml', 'rss.xml', 'issues/1.txt']
    .map((name) => readFileSync(join(site, name)))
    .join();
  const paths = text.match(/(?<=https:\/\/example.org\/gazette\/)[^\s"<#]*/g)!;
  expect(paths).toContain('rules/falling/');
  expect(paths.filter((path) => !existsSync(join(site, path.replace(/\/$/, '/index.html'))))).toEqual([]);
});

test('a player finds the handouts and the mirrors', async () => {
  const { page, errors } = await openPage(`${copy.url}archive/`);
  const entry = (name: string) => page.locator('main li').filter({ has: page.getByRole('link', { name }) });
  expect(await entry('the deed').innerText()).toMatch(/deed\.pdf · PDF, 12 kB\s+From Issue 1: Fire/);
  expect(await entry('the puzzle').innerText()).toContain('puzzle.zip · zipped HTML');
  expect(await entry('the photograph').innerText()).toMatch(/the-mill\.jpg · JPEG, \d+ kB/);
  expect(await page.getByRole('link', { name: "Ann's copy" }).getAttribute('href')).toBe(
    'https://ann.example/',
  );
  expect(await axeViolations(page)).toEqual([]);
  expect(errors).toEqual([]);

  await entry('the map').getByRole('link', { name: 'View in the browser' }).click();
  await page.waitForURL(/\.webp$/);
  expect(await page.locator('img').evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(60);
});

test('an issue shows its pictures, and tells a chat what to preview', async () => {
  const { page, errors } = await openPage(`${copy.url}issues/1/`);
  for (const name of ['The mill', 'The vale']) {
    await page.getByRole('img', { name }).evaluate((image: HTMLImageElement) => image.decode());
  }
  const tag = (name: string) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
  expect(await Promise.all(['title', 'description', 'url', 'image'].map(tag))).toEqual([
    title,
    'The mill burns.',
    `${url}issues/1/`,
    expect.stringMatching(/^https:\/\/example.org\/gazette\/media\/\w+\/the-mill-\d+\.webp$/),
  ]);
  expect(errors).toEqual([]);
});

test('search and calculators work in the copy', async () => {
  const { page, errors } = await openPage(`${copy.url}search/?q=falling`);
  await page.getByRole('list', { name: 'Search results' }).getByRole('link').first().waitFor();
  await page.goto(`${copy.url}calculators/falling/?feet=35`);
  await expect.poll(() => page.locator('output[name=harm]').innerText(), { timeout: 20_000 }).toContain('7');
  expect(errors).toEqual([]);
});
