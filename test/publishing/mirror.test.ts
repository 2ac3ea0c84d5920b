import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { sha256, writeCatalogue } from '../../src/build/catalogue.ts';
import { mirror } from '../../src/publishing/mirror/index.ts';
import { tempFolder, writeFiles } from '../support/campaign.ts';
import { questcrier, start } from '../support/cli.ts';
import { everyFile } from '../support/site.ts';

const first = { 'index.html': 'front', 'issues/1/index.html': 'one', 'lore/é #1?/index.html': 'lore' };
const second = { 'index.html': 'new front', 'issues/1/index.html': 'one', 'issues/2/index.html': 'two' };

/** A host whose site can be replaced, and which can be told to answer a path in its own way. */
async function host(files: Record<string, string>) {
  const site = {
    folder: '',
    url: '',
    requests: [] as string[],
    answers: {} as Record<string, (response: ServerResponse) => unknown>,
    async publish(next: Record<string, string>, title = 'Gazette') {
      writeFiles((site.folder = tempFolder()), next);
      await writeCatalogue(site.folder, { title });
      site.requests = [];
    },
  };
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url!).replace('/gazette/', '');
    site.requests.push(path);
    if (site.answers[path]) site.answers[path](response);
    else if (existsSync(join(site.folder, path))) response.end(readFileSync(join(site.folder, path)));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  site.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/gazette/`;
  await site.publish(files);
  return site;
}

function siteIn(folder: string) {
  return new Map([...everyFile(folder)].filter(([path]) => !path.startsWith('.questcrier-mirror/')));
}

async function mirrored(files: Record<string, string> = first) {
  const [site, copy] = [await host(files), join(tempFolder(), 'copy')];
  await mirror(site.url, copy);
  return { site, copy };
}

describe('mirror', () => {
  test.each(['', '/', '/index.html', '/catalog.json'])(
    'copies a site given as …/gazette%s',
    async (ending) => {
      const [site, copy] = [await host(first), tempFolder()];
      await mirror(site.url.slice(0, -1) + ending, copy);
      expect(siteIn(copy)).toEqual(everyFile(site.folder));
    },
  );

  test('fetches only what changed, and drops what was withdrawn with its folder', async () => {
    const { site, copy } = await mirrored();
    await site.publish(second);
    const { code, stdout } = await questcrier(['mirror', site.url, copy]);
    expect([code, stdout]).toEqual([0, expect.stringContaining('2 fetched, 1 unchanged, 1 dropped')]);
    expect(site.requests.sort()).toEqual(['catalog.json', 'index.html', 'issues/2/index.html']);
    expect(siteIn(copy)).toEqual(everyFile(site.folder));
    expect(existsSync(join(copy, 'lore'))).toBe(false);
  });

  test('mends a damaged or missing file, and leaves alone one that it did not write', async () => {
    const { site, copy } = await mirrored();
    writeFiles(copy, { 'index.html': 'frond', CNAME: 'mine' });
    rmSync(join(copy, 'issues'), { recursive: true });
    expect(await mirror(site.url, copy)).toMatchObject({ fetched: 2, dropped: 0 });
    expect(siteIn(copy)).toEqual(new Map([...everyFile(site.folder), ['CNAME', 'mine']]));
  });

  test('follows a file that becomes a folder, and back', async () => {
    const { site, copy } = await mirrored({ maps: 'file' });
    for (const files of [{ 'maps/a': 'a' }, { maps: 'file' }]) {
      await site.publish(files);
      await mirror(site.url, copy);
      expect(siteIn(copy)).toEqual(everyFile(site.folder));
    }
  });

  test('copes with a host that hides its settings and sends its 404 page as not found', async () => {
    const [site, copy] = [await host({ '.htaccess': 'x', '404.html': 'lost' }), tempFolder()];
    site.answers['.htaccess'] = (response) => response.writeHead(403).end();
    site.answers['404.html'] = (response) => response.writeHead(404).end('lost');
    await mirror(site.url, copy);
    expect([...siteIn(copy).keys()]).toEqual(['404.html', 'catalog.json']);
  });
});

describe('the previous copy stays whole', () => {
  test.each<[string, (response: ServerResponse) => unknown, RegExp]>([
    ['has changed', (response) => response.end('owt'), /not the file that the catalogue lists/],
    ['fails', (response) => response.writeHead(500).end(), /answered 500/],
    ['is cut off', (response) => response.write('t', () => response.destroy()), /Could not fetch/],
    ['never ends', (response) => response.write('two and more'), /not the file that the catalogue lists/],
  ])('when a file %s', async (_, answer, message) => {
    const { site, copy } = await mirrored();
    const before = everyFile(copy);
    await site.publish(second);
    site.answers['issues/2/index.html'] = answer;
    await expect(mirror(site.url, copy)).rejects.toThrow(message);
    expect(everyFile(copy)).toEqual(before);
  });

  test('when a file can not be put in its place', async () => {
    const { site, copy } = await mirrored({ ...first, maps: 'file' });
    const before = everyFile(copy);
    await site.publish({ ...second, 'maps/a': 'a', 'issues/1/index.html': 'new one', 'z.html': 'z' });
    mkdirSync(join(copy, 'z.html'));
    await expect(mirror(site.url, copy)).rejects.toThrow('The copy was left as it was');
    expect(everyFile(copy)).toEqual(before);
  });

  test('when a path is too long for the disk', async () => {
    const { site, copy } = await mirrored();
    const before = everyFile(copy);
    await site.publish(second);
    const path = `${'deep'.repeat(50)}/`.repeat(25) + 'a.html';
    const catalogue = JSON.parse(readFileSync(join(site.folder, 'catalog.json'), 'utf8'));
    catalogue.files.push({ path, size: 1, sha256: sha256(Buffer.from('x')) });
    site.answers['catalog.json'] = (response) => response.end(JSON.stringify(catalogue));
    site.answers[path] = (response) => response.end('x');
    await expect(mirror(site.url, copy)).rejects.toThrow('The copy was left as it was');
    expect(everyFile(copy)).toEqual(before);
  });

  test.each(['SIGINT', 'SIGKILL'] as const)('after %s, and the next run finishes the job', async (signal) => {
    const { site, copy } = await mirrored();
    const before = siteIn(copy);
    await site.publish(second);
    const stalled = new Promise((resolve) => (site.answers['issues/2/index.html'] = resolve));
    const { child, done } = start(['mirror', site.url, copy]);
    await stalled;
    await expect(mirror(site.url, copy)).rejects.toThrow('Another run of mirror');
    child.kill(signal);
    await done;
    expect(siteIn(copy)).toEqual(before);

    site.answers = {};
    await mirror(site.url, copy);
    expect(siteIn(copy)).toEqual(everyFile(site.folder));
    expect(readdirSync(join(copy, '.questcrier-mirror'))).toEqual(['record.json']);
  });
});

describe('mirror refuses', () => {
  test.each([
    '../out',
    'a/../../out',
    '/out',
    '..\\out',
    'C:out',
    '.git/config',
    '.questcrier-mirror/x',
    '',
    'a/a',
  ])('a catalogue that lists %j beside "a"', async (path) => {
    const [site, parent] = [await host({ a: 'x' }), tempFolder()];
    const files = ['a', path].map((each) => ({ path: each, size: 1, sha256: sha256(Buffer.from('x')) }));
    writeFileSync(
      join(site.folder, 'catalog.json'),
      JSON.stringify({ generator: 'questcrier', title: '', files }),
    );
    await expect(mirror(site.url, join(parent, 'copy'))).rejects.toThrow('no copy can safely hold');
    expect([site.requests, readdirSync(parent)]).toEqual([['catalog.json'], []]);
  });

  test('to write through a link', async () => {
    const { site, copy } = await mirrored();
    const outside = tempFolder();
    writeFiles(outside, { '1/index.html': 'not ours' });
    rmSync(join(copy, 'issues'), { recursive: true });
    symlinkSync(outside, join(copy, 'issues'), 'junction');
    await site.publish(second);
    await expect(mirror(site.url, copy)).rejects.toThrow('is in the way');
    expect(everyFile(outside)).toEqual(new Map([['1/index.html', 'not ours']]));
  });

  test('a folder that holds anything else, even a built site', async () => {
    const site = await host(first);
    await expect(mirror(site.url, site.folder)).rejects.toThrow('mirror did not put there');
  });

  test('a copy of another site', async () => {
    const { copy } = await mirrored();
    const other = await host({});
    await other.publish(second, 'Herald');
    await expect(mirror(other.url, copy)).rejects.toThrow('a copy of another site');
  });

  test('an address that is no Questcrier site', async () => {
    const site = await host(first);
    await expect(mirror(`${site.url}issues/`, tempFolder())).rejects.toThrow('answered 404');
    site.answers['catalog.json'] = (response) => response.end('<html>');
    await expect(mirror(site.url, tempFolder())).rejects.toThrow('is not the catalogue');
    await expect(mirror('gazette', tempFolder())).rejects.toThrow('Give the whole address');
  });
});
