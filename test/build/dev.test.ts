import { once } from 'node:events';
import { readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { makeCampaign, page, tempFolder, writeFiles } from '../support/campaign.ts';
import { checkout, startServer } from '../support/cli.ts';

const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9"/></svg>';
const root = makeCampaign({
  'issues/1.mdx': page({ title: 'First' }, 'Open words. <Secret>Hushed words.</Secret>\n\n![A map](map.svg)'),
  'issues/2.mdx': page({ title: 'Unfinished', draft: true }),
  'issues/map.svg': svg,
});
let gm: Awaited<ReturnType<typeof startServer>>;
let players: typeof gm;

beforeAll(async () => {
  const shortcut = join(tempFolder(), 'campaign');
  symlinkSync(root, shortcut, 'junction');
  gm = await startServer(['dev', '--root', shortcut]);
  players = await startServer(['dev', '--players'], { cwd: root });
});
afterAll(() => Promise.all([gm?.close(), players?.close()]));

async function ask(address: string, { url } = gm) {
  const response = await fetch(new URL(address, url));
  return `${response.status} ${await response.text()}`;
}
const soon = (address: string) => expect.poll(() => ask(address), { timeout: 30_000 });

test('the GM sees drafts and secrets, and the players do not', async () => {
  expect(await ask('issues/1/')).toMatch(/^200 [^]*Hushed words/);
  expect(await ask('issues/2/')).toMatch(/^200 [^]*Unfinished/);
  expect(await ask('issues/1/', players)).toContain('Open words');
  expect(await ask('issues/1/', players)).not.toContain('Hushed');
  expect(await ask('issues/2/', players)).toMatch(/^404 [^]*Page not found/);
});

test('search, pictures, fonts and plain text are served too', async () => {
  const html = await ask('issues/1');
  const inPage = (pattern: RegExp) => `${pattern.exec(html)?.[1]}`;
  expect(await ask(inPage(/<img[^>]* src="([^"]+)"/))).toMatch(/^200 <svg/);
  expect(await ask(`${/["`]([^"`]+\.woff2)["`]/.exec(html)?.[1]}`)).toMatch(/^200 wOF2/);
  expect(await ask('issues/1.txt', players)).toMatch(/^200 [^]*Open words/);
  expect(await ask('pagefind/guide.json')).toContain('Unfinished');
  expect(await ask('pagefind/guide.json', players)).not.toContain('Unfinished');
});

test("no address leads to a source file, and the GM's text is written nowhere", async () => {
  const source = 'content/issues/1.mdx';
  for (const address of [
    source,
    `${source}?raw`,
    `@fs${root}/${source}`,
    `_astro/..%2F${source}`,
    `@fs${checkout}package.json`,
  ]) {
    expect(await ask(address, players)).toMatch(/^40[034] /);
  }
  expect(readdirSync(root)).toEqual(['content']);
});

test("a request in another site's name is refused", async () => {
  const { port } = new URL(gm.url);
  const [response] = await once(
    get({ host: '127.0.0.1', port, headers: { host: 'example.org' } }),
    'response',
  );
  expect(response.resume().statusCode).toBe(403);
});

test('the preview is not offered for installing, as a copy would keep the secrets', async () => {
  expect(await ask('')).not.toContain('manifest');
  expect(await ask('sw.js')).toMatch(/^404/);
});

test('pages come, move and go', async () => {
  writeFiles(root, { 'content/lore/people/odo.mdx': page({ title: 'Odo' }, 'A miller.') });
  await soon('lore/odo/').toContain('A miller.');
  renameSync(join(root, 'content/lore/people/odo.mdx'), join(root, 'content/lore/Одо.md'));
  await soon('lore/одо/').toContain('A miller.');
  expect(await ask('lore/odo/')).toMatch(/^404/);
  rmSync(join(root, 'content/lore'), { recursive: true });
  await soon('lore/одо/').toMatch(/^404/);
  writeFiles(root, { 'public/robots.txt': 'Disallow: /' });
  await soon('robots.txt').toBe('200 Disallow: /');
});

test('saves behind a link are seen', async () => {
  writeFiles(root, { 'notes/ada.md': page({ title: 'Ada' }, 'A smith.') });
  symlinkSync(join(root, 'notes'), join(root, 'content/lore'), 'junction');
  await soon('lore/ada/').toContain('A smith.');
  writeFiles(root, { 'notes/ada.md': page({ title: 'Ada' }, 'A queen.') });
  await soon('lore/ada/').toContain('A queen.');
});

test("a revision that players don't have yet is marked in every list", async () => {
  const calculator = '```calculator\nvalues: { depth: 2 }\n```';
  writeFiles(root, {
    'content/rules/ford.mdx': page({ title: 'Ford', issue: '1' }, calculator),
    'content/rules/ford-2.mdx': page({ title: 'Deep Ford', revises: 'ford', issue: '2' }, calculator),
  });
  for (const list of ['', 'rules/', 'calculators/']) {
    await soon(list).toMatch(/>Deep Ford<\/a>\s*<span class="withheld">/);
  }
});

test('a bad edit shows its problem as text, and the next save recovers', async () => {
  writeFiles(root, { 'content/campaign.yaml': 'title: A\n<b>: 1\n' });
  await soon('issues/1/').toMatch(
    /^500 [^]*content\/campaign\.yaml:2:1[^]*&quot;&lt;b&gt;&quot; is not a field/,
  );
  rmSync(join(root, 'content/campaign.yaml'));
  await soon('issues/1/').toContain('There is no');
  writeFiles(root, { 'content/campaign.yaml': 'title: Mended\n' });
  await soon('issues/1/').toMatch(/^200 [^]*Mended/);
  expect(gm.printed.stderr).toContain('content/campaign.yaml:2:1');
});
