import { createServer } from 'node:http';
import { relative, sep } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { realPath } from '../base/folders.ts';
import { once } from '../base/lazy.ts';
import { hasCampaign } from '../authoring/init.ts';
import { isRunning } from '../build/scratch.ts';
import { listen, portInUse, portOf } from '../build/serve/loopback.ts';
import { watchCampaign } from '../build/serve/watch.ts';
import { makeAccess } from './access.ts';
import { makeApp } from './app.ts';
import { makeChecker } from './checker.ts';
import type { Desk } from './desk.ts';
import { serveEvents } from './events.ts';
import { previewProcess } from './preview.ts';
import { newKey, readRecord, writeRecord } from './record.ts';

/** Serves a campaign's desk until the program is stopped, unless one is being served already. `url` holds its key. */
export async function startDesk(root: string, port?: number): Promise<{ url: string; wasRunning: boolean }> {
  // Unsaved text comes back in cookies, which make for long headers.
  const server = createServer({ maxHeaderSize: 2 ** 20 });
  const last = readRecord(root);
  const key = last?.key ?? newKey();
  const urlAt = (at: number): string => `http://127.0.0.1:${at}/desk/?key=${key}`;
  const wanted = port ?? last?.port ?? 0;
  if (!(await listen(server, wanted))) {
    if (wanted === last?.port && isRunning(last.pid)) return { url: urlAt(wanted), wasRunning: true };
    if (port !== undefined) throw portInUse(port);
    await listen(server, 0);
  }
  writeRecord(root, { key, port: portOf(server), pid: process.pid });

  const access = makeAccess(key, portOf(server));
  const preview = previewProcess({ root, gate: access.previewGate });
  const desk: Desk = {
    root,
    preview,
    checker: makeChecker(root),
    tell: serveEvents(server, access),
    begin: once(() => {
      preview().catch(() => {});
      void watchCampaign(root, (path) =>
        desk.tell({ type: 'changed', files: [relative(realPath(root), path).replaceAll(sep, '/')] }),
      );
    }),
  };
  server.on('request', getRequestListener(makeApp(desk, access).fetch, { overrideGlobalObjects: false }));
  if (hasCampaign(root)) desk.begin();
  return { url: urlAt(portOf(server)), wasRunning: false };
}
