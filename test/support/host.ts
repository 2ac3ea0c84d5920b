import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';
import { serve } from './site.ts';

export interface Answer {
  status: number;
  body: Buffer | string;
}

/** Changes the answer to one request. `undefined` drops the connection. `path` has no first slash. */
export type Meddler = (
  path: string,
  answer: Answer,
  query: string,
) => Promise<Answer | undefined> | Answer | undefined;

/**
 * A host that sends `max-age=600`, as GitHub Pages does, and that can be deployed to or made to misbehave. It is
 * closed after the test. `sent` lists the paths that it answered.
 */
export async function startHost(folder: string) {
  const origins = [await serve(folder)];
  const host = {
    url: '',
    sent: [] as string[],
    meddle: ((_, answer) => answer) as Meddler,
    deploy: async (folder: string) => void origins.unshift(await serve(folder)),
    cut: () => void (host.meddle = () => undefined),
    /** Keeps back every answer, or those for the paths that match, until the function that it gives is called. */
    hold(paths = /^/) {
      const { promise, resolve } = Promise.withResolvers<void>();
      host.meddle = (path, answer) => (paths.test(path) ? promise.then(() => answer) : answer);
      return resolve;
    },
    mend: () => void (host.meddle = (_, answer) => answer),
  };
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url!, host.url);
    const path = decodeURIComponent(pathname.slice(1));
    try {
      const real = await fetch(origins[0]!.url + pathname.slice(1));
      const body = Buffer.from(await real.arrayBuffer());
      const answer = await host.meddle(path, { status: real.status, body }, search);
      if (!answer) return response.destroy();
      host.sent.push(path);
      const type = path.endsWith('/') ? 'text/html' : real.headers.get('Content-Type')!;
      response
        .writeHead(answer.status, { 'Content-Type': type, 'Cache-Control': 'max-age=600' })
        .end(answer.body);
    } catch {
      response.destroy();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  onTestFinished(async () => {
    server.close().closeAllConnections();
    for (const origin of origins) await origin.close();
  });
  return host;
}

export type Host = Awaited<ReturnType<typeof startHost>>;
