import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { parse } from 'hono/utils/cookie';
import { send } from './loopback.ts';

/** What keeps the desk's preview private. */
export interface Gate {
  cookie: { name: string; value: string };
  /** The origins that may show the preview in a frame. */
  framedBy: string[];
}

export const noKey = 'This desk is private. Open it with the address that Questcrier showed when it started.';

export function isSameSecret(given: string | undefined, secret: string): boolean {
  const [a, b] = [Buffer.from(given ?? ''), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Puts a gate before all that a server answers, sockets included. */
export function addGate(server: Server, { cookie, framedBy }: Gate): void {
  function admits({ headers }: IncomingMessage): boolean {
    const { host = '', origin = `http://${host}` } = headers;
    // Another port's page may lead here, but may not load a script or a picture from here.
    const isBorrowed =
      /-site$/.test(`${headers['sec-fetch-site']}`) && headers['sec-fetch-mode'] !== 'navigate';
    return (
      /^(localhost|127\.0\.0\.1):\d+$/.test(host) &&
      origin === `http://${host}` &&
      !isBorrowed &&
      isSameSecret(parse(headers.cookie ?? '', cookie.name)[cookie.name], cookie.value)
    );
  }

  const [answers, upgrades] = [server.listeners('request'), server.listeners('upgrade')];
  server.removeAllListeners('request').removeAllListeners('upgrade');
  server.on('request', (request: IncomingMessage, response: ServerResponse) => {
    if (!admits(request)) return send(response, 403, 'txt', noKey);
    response.setHeader('Content-Security-Policy', `frame-ancestors 'self' ${framedBy.join(' ')}`);
    for (const answer of answers) answer.call(server, request, response);
  });
  server.on('upgrade', (request, socket, head) => {
    if (!admits(request)) return void socket.destroy();
    for (const upgrade of upgrades) upgrade.call(server, request, socket, head);
  });
}
