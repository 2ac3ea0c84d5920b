import { createServer } from 'node:net';
import { withAstroProject } from '../astro/project.ts';
import { addGate, type Gate } from './gate.ts';
import type { PreviewOptions } from './live-preview.ts';
import { listen, portInUse, portOf } from './loopback.ts';

interface Dev extends PreviewOptions {
  /** Without one, it takes Astro's usual port or the next that is free. */
  port?: number;
  ready(url: string): void;
}

/** Runs Astro's dev server on a campaign, until the program is stopped. */
export function dev({ port, ready, ...preview }: Dev): Promise<void> {
  return withAstroProject({ preview }, async (config) => {
    const astro = await import('astro');
    const vite = { ...config.vite, server: { ...config.vite?.server, strictPort: port !== undefined } };
    const { address } = await astro.dev({ ...config, server: { port }, vite }).catch((error: Error) => {
      if (!/already in use/.test(error.message)) throw error;
      throw portInUse(port);
    });
    ready(`http://localhost:${address.port}/`);
    await new Promise(() => {});
  });
}

/** The desk's preview. Each view has a port of its own, so that its links, pictures and searches stay in that view. */
export async function devForDesk(
  root: string,
  gate: Gate,
  ready: (origins: { gm: string; players: string }) => void,
): Promise<void> {
  const forPlayers = createServer();
  await listen(forPlayers, 0);
  const originAt = (port: number | string): string => `http://127.0.0.1:${port}`;
  return dev({
    root,
    port: 0,
    audience: 'gm',
    prepare(server) {
      addGate(server, gate);
      forPlayers.on('connection', (socket) => server.emit('connection', socket));
    },
    ready: (url) => ready({ gm: originAt(new URL(url).port), players: originAt(portOf(forPlayers)) }),
  });
}
