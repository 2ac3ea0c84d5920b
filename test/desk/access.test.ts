import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { filesIn } from '../../src/base/folders.ts';
import { pictureMegabytes } from '../../src/desk/limits.ts';
import { desk as wide, openPage } from '../support/browser.ts';
import { makeCampaign, page, tempFolder, writeFiles } from '../support/campaign.ts';
import { startDesk, type TestDesk } from '../support/desk.ts';

const file = 'content/lore/odo.md';
const odo = page({ title: 'Odo Quillfeather' }, 'He keeps the inn.\n\n<Secret>He is the spy.</Secret>');
const outside = page({ title: 'Tax return' }, 'Not for the desk.');
const root = makeCampaign({
  'lore/odo.md': odo,
  'lore/lair.md': page({ title: 'The Lair', secret: true }),
  'issues/1.md': page(
    { title: 'First', draft: true },
    'News.\n\n<Secret>Hush.</Secret>\n\n![[flag.png]]\n\n[[Second]]',
  ),
  'issues/2.md': page({ title: 'Second', date: '2999-01-01' }, '<Secret until="2">Out now.</Secret>'),
  'flag.png': await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .png()
    .toBuffer(),
});
const elsewhere = tempFolder();
let desk: TestDesk;
let preview: { gm: string; players: string };
let cookie: string;

/** `fetch` won't set a Host. */
async function ask(url: string, headers: Record<string, string> = {}) {
  const [response] = await once(request(url, { headers }).end(), 'response');
  return { status: response.statusCode, body: (await response.toArray()).join('') };
}

function opens(url: string, protocols: string[], headers: Record<string, string>) {
  const socket = new WebSocket(url.replace('http', 'ws'), protocols, { headers });
  return once(socket, 'open').then(
    () => (socket.close(), true),
    () => false,
  );
}

function upload(name: string, content: string | Uint8Array) {
  const form = new FormData();
  form.set('picture', new File([content], name));
  return desk.call('POST', '/files/pictures', form);
}

beforeAll(async () => {
  writeFiles(root, {
    'public/note.html': '<!doctype html><title>Note</title><link rel="icon" href="data:,">',
  });
  desk = await startDesk(root);
  cookie = (await fetch(desk.url)).headers
    .getSetCookie()
    .map((each) => each.split(';')[0])
    .join('; ');
  preview = await (await desk.call('GET', '/campaign/preview')).json();
});

test('without the key, the desk and its preview give nothing', async () => {
  const own = ['/', '/desk/', '/desk/?key=guess', '/desk/main.js', '/desk/api/pages', '/lore/odo/'];
  const previews = [
    '/',
    '/lore/odo/',
    '/rss.xml',
    '/note.html',
    '/@vite/client',
    '/src/base/routes.ts',
    '/_image',
    '/__open-in-editor',
  ];
  const urls = [
    ...own.map((path) => desk.origin + path),
    ...Object.values(preview).flatMap((origin) => previews.map((path) => origin + path)),
  ];
  for (const url of urls) {
    expect(await ask(url), url).toEqual({
      status: 403,
      body: expect.stringContaining('This desk is private'),
    });
  }
  expect((await ask(`${preview.gm}/lore/odo/`, { cookie })).body).toContain('Quillfeather');
});

test('cookies, which every port gets, do not open the API or let a tab be given another key', async () => {
  expect((await ask(`${desk.origin}/desk/api/pages`, { cookie })).status).toBe(403);
  expect((await ask(`${desk.origin}/desk/?key=other`, { cookie })).status).toBe(403);
  expect(cookie).not.toContain(desk.key);
});

test('another host name or origin is refused, even with the key', async () => {
  const all = { cookie, authorization: `Bearer ${desk.key}` };
  for (const url of [
    desk.url,
    `${desk.origin}/desk/api/pages`,
    `${preview.gm}/lore/odo/`,
    `${preview.gm}/@vite/client`,
  ]) {
    const { port } = new URL(url);
    expect((await ask(url, all)).status).toBe(200);
    const strangers = [
      { host: `example.org:${port}` },
      { origin: 'https://example.org' },
      { origin: 'null' },
      { origin: preview.players },
    ];
    for (const stranger of strangers) expect((await ask(url, { ...all, ...stranger })).status, url).toBe(403);
  }
  const asScript = { cookie, 'sec-fetch-site': 'same-site', 'sec-fetch-mode': 'no-cors' };
  expect((await ask(`${preview.gm}/lore/odo/`, asScript)).status).toBe(403);
});

test("the desk's socket and the preview's need the key and their own origin", async () => {
  const events = `${desk.origin}/desk/events`;
  expect(await opens(events, ['desk', desk.key], { origin: desk.origin })).toBe(true);
  expect(await opens(events, ['desk'], { origin: desk.origin, cookie })).toBe(false);
  expect(await opens(events, ['desk', desk.key], { origin: preview.gm })).toBe(false);
  for (const origin of Object.values(preview)) {
    expect(await opens(origin, ['vite-hmr'], { cookie })).toBe(true);
    expect(await opens(origin, ['vite-hmr'], {})).toBe(false);
    expect(await opens(origin, ['vite-ping'], { cookie, origin: 'https://example.org' })).toBe(false);
  }
});

test.runIf(process.platform === 'linux')('it listens on one loopback address only', async () => {
  for (const origin of [desk.origin, ...Object.values(preview)]) {
    // A port that is held on every address can't be taken on another.
    const neighbour = createServer().listen(Number(new URL(origin).port), '127.0.0.2');
    await once(neighbour, 'listening');
    expect((neighbour.address() as AddressInfo).address).toBe('127.0.0.2');
    neighbour.close();
  }
});

test("the players' view of a draft is as they will get it, and other drafts stay out", async () => {
  const see = async (view: 'gm' | 'players', address: string, more = {}) =>
    ask(preview[view] + address, { cookie, ...more });
  const first = (await see('players', '/issues/1/')).body;
  expect(first).toContain('News.');
  expect(first).not.toMatch(/Hush|class="gm-banner|href="[^"]*\/2\//);
  const picture = /media\/[^" ]+/.exec(first)![0];
  expect((await see('players', `/${picture}`, { referer: `${preview.players}/issues/1/` })).status).toBe(200);
  expect((await see('gm', '/issues/1/')).body).toContain('Hush');
  expect((await see('players', '/issues/2/')).body).toContain('Out now.');
  expect((await see('players', '/')).body).not.toMatch(/First|Second/);
  expect((await see('players', '/lore/lair/')).status).toBe(404);
});

test("a half-typed secret leaves the GM's page up, and the players' as it was", async () => {
  const see = async (view: 'gm' | 'players', address = '/lore/odo/') =>
    (await ask(preview[view] + address, { cookie, referer: `${preview[view]}/lore/odo/` })).body;
  await see('players');
  writeFiles(root, { [file]: `${odo}\nSee [[Ma and [[Nobody]].\n\n<Secre The mayor did it.` });
  await expect.poll(() => see('gm'), { timeout: 60_000 }).toContain('The mayor did it');
  expect(await see('players')).toContain('He keeps the inn');
  expect(await see('players')).not.toMatch(/mayor|the spy/);
  expect(await see('players', '/_warnings/')).toContain('Not up to date');
  writeFiles(root, { [file]: odo });
});

test('a previewed page cannot call the desk, read it or frame it', async () => {
  const { page } = await openPage(desk.url, wide);
  await page.goto(`${desk.origin}/note.html`);
  expect(page.url()).toBe(`${preview.gm}/note.html`);
  const save = { file, base: odo, text: 'Overwritten', writer: 'a', edit: 1, baseEdit: 0 };
  const found = await page.evaluate(
    async ({ origin, save }) => {
      const tries = [
        fetch(`${origin}/desk/api/pages`, { credentials: 'include' }),
        fetch(`${origin}/desk/api/pages/text`, {
          method: 'PUT',
          credentials: 'include',
          body: JSON.stringify(save),
        }),
      ];
      const results = (await Promise.allSettled(tries)).map(({ status }) => status);
      return { results, held: JSON.stringify([document.cookie, { ...localStorage }, document.referrer]) };
    },
    { origin: desk.origin, save },
  );
  expect(found.results).toEqual(['rejected', 'rejected']);
  expect(found.held).not.toContain(desk.key);
  expect(readFileSync(join(root, file), 'utf8')).toBe(odo);
  const policy = (await fetch(desk.url)).headers.get('Content-Security-Policy');
  expect(policy).toMatch(/^default-src 'self';(?!.*script-src).*frame-ancestors 'none'/);
});

async function thumbnail(link: string) {
  return (await (await desk.call('GET', `/files/thumbnail?${new URLSearchParams({ file, link })}`)).json())
    .address;
}

test("an uploaded drawing is never served from the desk's origin, and a web page is no picture", async () => {
  const drawing =
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>alert(1)</script></svg>';
  expect(await (await upload('../../Old Map.html', drawing)).json()).toEqual({
    file: 'content/pictures/old-map.svg',
    link: 'pictures/old-map.svg',
  });
  expect((await (await upload('old map.svg', drawing)).json()).link).toBe('pictures/old-map.svg');
  expect((await (await upload('old map.svg', drawing.replace('9', '7'))).json()).link).toBe(
    'pictures/old-map-2.svg',
  );
  expect((await (await upload('a.png', '<html><script></script>')).json()).message).toContain(
    'a.png is not a picture',
  );
  for (const path of ['/content', '', '/desk', '/desk/content'].map(
    (start) => `${start}/pictures/old-map.svg`,
  )) {
    expect([302, 404]).toContain((await ask(desk.origin + path, { cookie })).status);
  }
  expect((await desk.call('GET', '/pages/text?file=content/pictures/old-map.svg')).status).toBe(422);
  expect(await thumbnail('pictures/old-map.svg')).toMatch(/^data:image\/webp;/);
});

test('an upload over the limit is refused, and the limit is stated', async () => {
  const answer = await desk.announce('/files/pictures', pictureMegabytes + 1);
  expect(answer).toEqual([413, 'A picture can be at most 50 MB.']);
});

test('nothing outside content/ is read or written, whatever the path or link', async () => {
  writeFiles(root, { 'notes.md': outside, 'content-old/a.md': outside, 'content/.obsidian/a.md': outside });
  writeFiles(elsewhere, { 'a.md': outside });
  symlinkSync(join(root, 'notes.md'), join(root, 'content/lore/near.md'));
  symlinkSync(elsewhere, join(root, 'content/lore/far'));
  symlinkSync(join(elsewhere, 'new.md'), join(root, 'content/lore/dangling.md'));
  const paths = [
    'notes.md',
    'content/../notes.md',
    'content/..\\notes.md',
    'content-old/a.md',
    'content/.obsidian/a.md',
    join(elsewhere, 'a.md'),
    'content/lore/near.md',
    'content/lore/far/a.md',
    'content/lore/far/new.md',
    'content/lore/odo.md\0.md',
  ];
  for (const file of paths) {
    const query = `?file=${encodeURIComponent(file)}`;
    const body = { file, base: outside, text: 'Overwritten', writer: 'a', edit: 1, baseEdit: 0 };
    const answers = [
      ...['/pages/text', '/history'].map((path) => desk.call('GET', path + query)),
      ...['/pages/text', '/pages/utf8', '/problems'].map((path) => desk.call('POST', path, body)),
      desk.call('PUT', '/pages/text', body),
    ];
    expect(
      (await Promise.all(answers)).map(({ status }) => status),
      file,
    ).toEqual(Array(6).fill(422));
  }
  expect(
    (await desk.call('POST', '/pages/text', { file: 'content/lore/dangling.md', text: '!' })).status,
  ).toBe(422);
  expect((await desk.call('GET', `/history/text?file=${file}&id=../../../notes.md`)).status).toBe(422);
  expect(await (await desk.call('GET', '/pages')).text()).not.toContain('Tax return');
  writeFiles(root, { 'plan.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>' });
  symlinkSync(join(root, 'plan.svg'), join(root, 'content/lore/near.svg'));
  for (const link of ['plan.svg', '../../plan.svg', 'near.svg'])
    expect(await thumbnail(link), link).toBeUndefined();
  expect(await (await ask(`${preview.gm}/@fs${root}/notes.md`, { cookie })).body).not.toContain(
    'Not for the desk',
  );
  expect([readdirSync(elsewhere), readFileSync(join(root, 'notes.md'), 'utf8')]).toEqual([['a.md'], outside]);
});

test("the key is in the user's config folder and the one printed address, and nowhere else", async () => {
  const holding = (folder: string) =>
    filesIn(folder)
      .map((name) => join(folder, name))
      .filter((path) => existsSync(path) && statSync(path).isFile() && readFileSync(path).includes(desk.key));
  expect(holding(root)).toEqual([]);
  expect(holding(desk.home).map((path) => statSync(path).mode & 0o077)).toEqual([0]);
  expect((desk.printed.stdout + desk.printed.stderr).split(desk.key)).toHaveLength(2);
});
