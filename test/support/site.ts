import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { lookup } from 'mrmime';
import { inject } from 'vitest';
import { filesIn } from '../../src/base/folders.ts';
import { partHeader } from '../../src/search/engine.ts';
import { checkout, questcrier } from './cli.ts';

/** Builds a campaign with the real command, and gives the site's folder. */
export async function buildSite(root: string, out = join(root, 'dist')) {
  const { code, stderr } = await questcrier(['build', '--root', root, '--out', out]);
  if (code !== 0) throw new Error(`The build failed.\n${stderr}`);
  return out;
}

/** The folder of the DragonQuest site, which every test file of a run shares. Don't change it. */
export async function sampleSite() {
  const folder = join(inject('runFolder'), 'sample');
  // A site appears whole or not at all, so two files that ask at once only waste a build.
  if (!existsSync(folder)) await buildSite(checkout, folder);
  return folder;
}

/** Serves a folder as a plain static host does. `url` ends with `subPath`, and `requests` lists the paths asked for. */
export async function serve(folder: string, subPath = '/') {
  const base = `/${subPath}/`.replace(/\/+/g, '/');
  const requests: string[] = [];
  const referrers: string[] = [];
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url!, 'http://localhost');
    const path = decodeURIComponent(pathname);
    requests.push(path);
    referrers.push(request.headers.referer ?? '');
    const name = path.slice(base.length - 1).replace(/\/$/, '/index.html');
    const inside = path.startsWith(base);
    if (inside && existsSync(join(folder, name, 'index.html'))) {
      return response.writeHead(301, { Location: `${pathname}/${search}` }).end();
    }
    const found = inside && existsSync(join(folder, name));
    const file = join(folder, found ? name : '404.html');
    response.writeHead(found ? 200 : 404, { 'Content-Type': lookup(file) ?? 'application/octet-stream' });
    response.end(existsSync(file) ? readFileSync(file) : '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${encodeURI(base)}`,
    requests,
    referrers,
    async close() {
      server.close().closeAllConnections();
    },
  };
}

/** The text of each file by its path in the folder, with compressed files unpacked. */
export function everyFile(folder: string) {
  return new Map(
    filesIn(folder).map((name) => {
      const bytes = readFileSync(join(folder, name)).subarray(
        /^pagefind.*\.bin$/.test(name) ? partHeader.length : 0,
      );
      return [name, (bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes).toString()];
    }),
  );
}
