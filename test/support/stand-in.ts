import { once } from 'node:events';
import { createServer, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A body that isn't bytes is sent as JSON. `cut` drops the connection, and `silent` never answers. */
export type Reply = [status: number, body?: unknown, headers?: OutgoingHttpHeaders] | 'cut' | 'silent';

type Handler = (request: IncomingMessage, url: URL, body: Buffer) => Reply | Promise<Reply>;

/** A service on this computer, closed after the test. */
export async function startStandIn(handle: Handler) {
  const upsets: { pattern: RegExp; reply: Reply; afterDoingIt: boolean }[] = [];
  /** Each as "POST /path". */
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const url = new URL(request.url!, origin);
    const line = `${request.method} ${url.pathname}`;
    requests.push(line);
    const sent = await buffer(request);
    const at = upsets.findIndex(({ pattern }) => pattern.test(line));
    const [upset] = at < 0 ? [] : upsets.splice(at, 1);
    if (upset?.afterDoingIt) await handle(request, url, sent);
    const reply = upset?.reply ?? (await handle(request, url, sent));
    if (reply === 'silent') return;
    if (reply === 'cut') return response.destroy();
    const [status, body, headers] = reply;
    response.writeHead(status, headers).end(body instanceof Buffer ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const origin: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    requests,
    /** Gives this reply to the next request that matches. */
    upset: (pattern: RegExp, reply: Reply, { afterDoingIt = false } = {}) =>
      void upsets.push({ pattern, reply, afterDoingIt }),
  };
}
