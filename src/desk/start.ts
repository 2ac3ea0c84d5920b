import { createServer, type Server } from 'node:http';
import { relative, sep } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { realPath } from '../base/folders.ts';
import { once } from '../base/lazy.ts';
import { isRunning } from '../base/lock.ts';
import { hasCampaign } from '../authoring/init.ts';
import { listen, portInUse, portOf } from '../build/serve/loopback.ts';
import { watchCampaign } from '../build/serve/watch.ts';
import { makeAccess } from './access.ts';
import { makeApp } from './app.ts';
import { makeChecker } from './checker.ts';
import type { Desk } from './desk.ts';
import { serveEvents } from './events.ts';
import { previewProcess } from './preview.ts';
import { lockRecord, newKey, readRecord, writeRecord, type DeskRecord } from './record.ts';

/** Serves a campaign's desk until the program is stopped, unless one is being served already. `url` holds its key. */
export async function startDesk(root: string, port?: number): Promise<{ url: string; wasRunning: boolean }> {
  // Unsaved text comes back in cookies, which make for long headers.
  const server = createServer({ maxHeaderSize: 2 ** 20 });
  const release = await lockRecord(root);
  const record = await takePort(server, root, port).finally(release);
  if (!server.listening) return { url: urlOf(record), wasRunning: true };

  const access = makeAccess(record.key, record.port);
  const preview = previewProcess({ root, gate: access.previewGate });
  const desk: Desk = {
    root,
    preview,
    checker: makeChecker(root),
    tell: serveEvents(server, access),
    begin: once(() => {
      preview('gm').catch(() => {});
      void watchFiles(root, (files) => desk.tell({ type: 'changed', files }));
    }),
  };
  server.on('request', getRequestListener(makeApp(desk, access).fetch, { overrideGlobalObjects: false }));
  if (hasCampaign(root)) desk.begin();
  return { url: urlOf(record), wasRunning: false };
}

/** Has the server listen and records where, or else gives the record of the desk that has its port. */
async function takePort(server: Server, root: string, port?: number): Promise<DeskRecord> {
  const last = readRecord(root);
  const wanted = port ?? last?.port ?? 0;
  if (!(await listen(server, wanted))) {
    if (last?.port === wanted && isRunning(last.pid)) return last;
    if (port !== undefined) throw portInUse(port);
    await listen(server, 0);
  }
  const record = { key: last?.key ?? newKey(), port: portOf(server), pid: process.pid };
  writeRecord(root, record);
  return record;
}

function urlOf({ port, key }: DeskRecord): string {
  return `http://127.0.0.1:${port}/desk/?key=${key}`;
}

/** Reports changes in batches, since an import makes hundreds at once. */
function watchFiles(root: string, changed: (files: string[]) => void): Promise<unknown> {
  const batch = new Set<string>();
  function report(): void {
    changed([...batch]);
    batch.clear();
  }
  return watchCampaign(root, (paths) => {
    if (batch.size === 0) setTimeout(report, 50);
    for (const path of paths) batch.add(relative(realPath(root), path).replaceAll(sep, '/'));
  });
}
