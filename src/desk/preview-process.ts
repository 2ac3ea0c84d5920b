import { once } from 'node:events';
import module from 'node:module';
import { createServer } from 'node:net';
import type { PreviewJob } from './preview.ts';

module.enableCompileCache();
process.once('disconnect', () => process.exit());
const [{ root, gate }] = (await once(process, 'message')) as [PreviewJob];
const { dev } = await import('../build/serve/dev.ts');
const { addGate } = await import('../build/serve/gate.ts');
const { listen, portOf } = await import('../build/serve/loopback.ts');
const { deskViews } = await import('./preview-views.ts');

// The players' view has a port of its own, so that its links, pictures and searches stay in that view.
const forPlayers = createServer();
await listen(forPlayers, 0);
const originAt = (port: number | string): string => `http://127.0.0.1:${port}`;

await dev({
  root,
  port: 0,
  views: deskViews(root, ({ socket }) => socket.localPort === portOf(forPlayers)),
  prepare(server) {
    addGate(server, gate);
    forPlayers.on('connection', (socket) => server.emit('connection', socket));
  },
  ready: (url) => process.send?.({ gm: originAt(new URL(url).port), players: originAt(portOf(forPlayers)) }),
});
