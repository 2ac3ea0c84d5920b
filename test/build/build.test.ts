import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { filesIn } from '../../src/base/folders.ts';
import { makeCampaign, page, tempFolder, writeFiles } from '../support/campaign.ts';
import { checkout, questcrier, startServer } from '../support/cli.ts';
import { buildSite, everyFile } from '../support/site.ts';

const bundlersWords = [
  'import.meta.env.HOME process.env.NODE_ENV import.meta.glob("./*")',
  '__VITE_ASSET__abcdefgh__ __VITE_CSS_URL__abcd__ "@@ASTRO-LINKS@@" $$server-islands-map$$',
  'export default function MDXContent( } {{ href="/x"',
].join('\n');

const root = makeCampaign({
  'issues/1.mdx': page({ title: 'First' }, 'Meet [[Амар]]. <Secret>hush</Secret> %% note %%'),
  'issues/2.mdx': page({ title: 'Second', draft: true }),
  'lore/Амар.mdx': page({ title: 'Амар', formerly: ['hermit'] }, 'A hermit.'),
  'lore/code.mdx': page(
    { title: 'Code' },
    `\`\`\`\n${bundlersWords}\n\`\`\`\n\n[A link](https://example.org/__VITE_ASSET__abcdefgh__)`,
  ),
});
const site = join(root, 'dist');
let first: Awaited<ReturnType<typeof questcrier>>;

beforeAll(async () => {
  writeFiles(root, { 'public/CNAME': 'example.org' });
  first = await questcrier(['build'], { cwd: root });
});

/** The campaign with its built site, for a test to change. */
function copy(name = 'campaign') {
  const folder = join(tempFolder(), name);
  cpSync(root, folder, { recursive: true });
  return folder;
}

const bytesOf = (folder: string) =>
  filesIn(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]);
const scratchIn = (folder: string) => readdirSync(folder).filter((name) => name.startsWith('.questcrier-'));

test('a build ends by saying what it published, withheld and left out', () => {
  expect(first.code).toBe(0);
  expect(first.stdout.trim().split('\n')).toEqual([
    expect.stringMatching(/^Left out the feed.*"url"/),
    `Published 1 issue and 2 lore pages in ${site}`,
    'Withheld 1 page and 2 passages (1 secret and 1 comment).',
  ]);
  expect(readdirSync(root).sort()).toEqual(['content', 'dist', 'public']);
  expect(readFileSync(join(site, 'CNAME'), 'utf8')).toBe('example.org');
});

test('every address in a page is relative, and leads to a file', () => {
  const pages = [...everyFile(site)].filter(([name]) => name.endsWith('index.html'));
  const addresses = pages.flatMap(([name, html]) =>
    [...html.matchAll(/(?:<\w[^<>]* (?:href|src)="|url\()(?!data:|#|https:)([^")]+)/g)].map(
      ([, address]) => new URL(address, `http://host/sub/${name}`).pathname,
    ),
  );
  const exists = (path: string) =>
    path.startsWith('/sub/') &&
    existsSync(join(site, decodeURI(path).slice(4).replace(/\/$/, '/index.html')));
  expect(addresses).toContain(encodeURI('/sub/lore/амар/'));
  expect([...new Set(addresses)].filter((path) => !exists(path))).toEqual([]);
});

test("words that mean something to the bundler stay the GM's words", () => {
  const html = readFileSync(join(site, 'lore/code/index.html'), 'utf8');
  expect(html).toContain(`<code>${bundlersWords}`);
  expect(html).toContain('href="https://example.org/__VITE_ASSET__abcdefgh__"');
});

test('no file names a folder of this machine', () => {
  const naming = [...everyFile(site)].filter(([, text]) =>
    [root, checkout, '.questcrier-'].some((path) => text.includes(path)),
  );
  expect(naming.map(([name]) => name)).toEqual([]);
});

test('two builds at once, in another folder, zone and locale, give the same bytes', async () => {
  const folder = copy('Mes années #1 (100%)');
  const results = await Promise.all([
    questcrier(['build', '--root', folder], { env: { TZ: 'Pacific/Kiritimati', LC_ALL: 'tr_TR.UTF-8' } }),
    questcrier(['build'], { cwd: folder, env: { TZ: 'America/Adak', NODE_ENV: 'development' } }),
  ]);
  expect(results).toMatchObject([{ code: 0 }, { code: 0 }]);
  expect(bytesOf(join(folder, 'dist'))).toEqual(bytesOf(site));
  expect(scratchIn(folder)).toEqual([]);
});

test('two editions are built in one process, and neither shows in the other', async () => {
  const other = makeCampaign({ 'issues/1.md': page({ title: 'Elsewhere' }, 'Other words.') });
  const jobs = [root, other].map((root) => ({ root, out: join(tempFolder(), 'site') }));
  const script = `import { build } from ${JSON.stringify(pathToFileURL(`${checkout}src/build/build.ts`))};
    await Promise.all(${JSON.stringify(jobs)}.map(build));`;
  writeFiles(other, { 'both.mjs': script });
  const program = [process.execPath, join(other, 'both.mjs')];
  expect(await questcrier([], { program })).toMatchObject({ code: 0, stderr: '' });
  expect(bytesOf(jobs[0].out)).toEqual(bytesOf(site));
  const texts = [...everyFile(jobs[1].out).values()].join();
  expect(texts).toContain('Other words.');
  expect(texts).not.toContain('hermit');
});

test('each of many pages is finished, and listed with its own stamp', async () => {
  const many = Array.from({ length: 100 }, (_, n) => [
    `lore/place-${n}.md`,
    page({ title: `Place ${n}` }, 'import.meta.env'),
  ]);
  const files = everyFile(await buildSite(makeCampaign(Object.fromEntries(many))));
  const inventory = JSON.parse(files.get('offline-files.json')).files;
  for (const n of [0, 1, 99]) {
    const [, revision] = inventory.find(([name]) => name === `lore/place-${n}/`);
    const html = files.get(`lore/place-${n}/index.html`);
    expect(html).toMatch(/href="\.\.\/\.\.\/lore\/"[^]*<p>import\.meta\.env<\/p>/);
    expect(html.endsWith(` ${revision}-->`)).toBe(true);
  }
});

test('a build with problems reports them all and keeps the last site', async () => {
  const folder = copy();
  writeFiles(folder, { 'content/lore/a.mdx': page({ title: 'A', darft: true }, '[[Nobody]]') });
  const { code, stderr } = await questcrier(['build', '--root', folder]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/a\.mdx:3:1 {2}"darft"[^]*a\.mdx:6:1 .*Nobody/);
  expect(stderr).not.toContain('    at ');
  expect(bytesOf(join(folder, 'dist'))).toEqual(bytesOf(site));
});

test('a killed build keeps the last site, and the next tidies up and drops what was withdrawn', async () => {
  const folder = copy();
  const env = { TMPDIR: tempFolder() };
  rmSync(join(folder, 'content/lore/code.mdx'));

  for (const signal of ['SIGINT', 'SIGKILL'] as const) {
    const stop = {
      STOP_SIGNAL: signal,
      STOP_FOLDER: folder,
      NODE_OPTIONS: `--import=${new URL('stop-midway.js', import.meta.url)}`,
    };
    const { code } = await questcrier(['build', '--root', folder], { env: { ...env, ...stop } });
    expect(code).toBe(signal === 'SIGINT' ? 130 : null);
    expect(bytesOf(join(folder, 'dist'))).toEqual(bytesOf(site));
    expect(scratchIn(folder).length > 0).toBe(signal === 'SIGKILL');
  }

  await questcrier(['build', '--root', folder], { env });
  expect(existsSync(join(folder, 'dist/lore/code'))).toBe(false);
  expect([...scratchIn(folder), ...scratchIn(env.TMPDIR)]).toEqual([]);
});

test('a file added to the built site stops the next build', async () => {
  const folder = copy();
  writeFiles(folder, { 'dist/lore/notes.txt': 'mine' });
  await expect(buildSite(folder)).rejects.toThrow('lore/notes.txt');
  expect(readFileSync(join(folder, 'dist/lore/notes.txt'), 'utf8')).toBe('mine');
});

test('check finds a public file that would hide a page', async () => {
  const folder = copy();
  writeFiles(folder, { 'public/lore/code/index.html': '', 'public/old/index.html': '' });
  const { code, stdout } = await questcrier(['check', '--json', '--root', folder]);
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject([{ file: 'public/lore/code/index.html' }]);
});

test('preview serves the site and nothing beside it', async () => {
  const { url, close } = await startServer(['preview', '--root', root]);
  try {
    const hermit = await fetch(`${url}lore/амар?a=1`);
    expect(hermit.url).toBe(encodeURI(`${url}lore/амар/?a=1`));
    expect(await hermit.text()).toContain('A hermit.');
    expect(await (await fetch(`${url}issues/2/`)).text()).toBe(everyFile(site).get('404.html'));
    expect((await fetch(`${url}..%2Fcontent%2Fissues%2F2.mdx`)).status).toBe(400);
    expect(await questcrier(['preview', '--root', root, '--port', new URL(url).port])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('is in use'),
    });
  } finally {
    await close();
  }
});
