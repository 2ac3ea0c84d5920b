import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo, Server } from 'node:net';
import { lookup } from 'mrmime';
import { Refusal } from '../../base/problems.ts';
import type { Address } from '../../edition/model.ts';

export type Answer = (address: Address, request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Any other name would be some web page's trick for reading the GM's secrets through the GM's own browser. */
const thisComputer = /^(localhost|127\.0\.0\.1)(:\d+)?$/i;

/** Serves this computer alone, and returns the server's URL. Without `port`, it takes `usualPort` or a free one. */
export async function serveLoopback(
  answer: Answer,
  port: number | undefined,
  usualPort: number,
): Promise<string> {
  const server = createServer((request, response) =>
    guarded(request, response, (address) => answer(address, request, response)),
  );
  if (!(await listen(server, port ?? usualPort))) {
    if (port !== undefined) throw portInUse(port);
    await listen(server, 0);
  }
  return `http://localhost:${portOf(server)}/`;
}

export function portInUse(port: number | undefined): Refusal {
  return new Refusal(`Port ${port} is in use. Choose another, or leave out --port.`);
}

export function portOf(server: Server): number {
  return (server.address() as AddressInfo).port;
}

/** Has `answer` deal with a request, unless it was made in another site's name or is for no proper address. */
export function guarded(
  request: IncomingMessage,
  response: ServerResponse,
  answer: (address: Address) => Promise<void>,
): void {
  // A font that has to be fetched again may come too late for its page.
  response.setHeader('Cache-Control', request.url?.endsWith('.woff2') ? 'max-age=86400' : 'no-store');
  if (!thisComputer.test(request.headers.host ?? '')) return fail(response, 403, 'Open this at localhost.');
  const address = addressIn(request.url ?? '');
  if (address === undefined) return fail(response, 400, 'That is not an address.');
  answer(address).catch((error: Error) => fail(response, 500, error.message));
}

/** Listens for this computer alone. It gives false if the port is taken. */
export async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
}

function addressIn(target: string): Address | undefined {
  try {
    const address = decodeURIComponent(new URL(`http://localhost${target}`).pathname);
    return /[\0\\]|\/\/|\/\.\.(\/|$)/.test(address) ? undefined : address;
  } catch {
    return undefined;
  }
}

/** `name` decides the content's type. */
export function send(
  response: ServerResponse,
  status: number,
  name: string,
  content: string | Uint8Array,
): void {
  const type = lookup(name.endsWith('/') ? 'html' : name) ?? 'application/octet-stream';
  response.writeHead(status, { 'Content-Type': type.startsWith('text/') ? `${type}; charset=utf-8` : type });
  response.end(content);
}

/** A page's relative links only hold if its address ends in a slash. */
export function addSlash(request: IncomingMessage, response: ServerResponse): void {
  const { pathname, search } = new URL(`http://localhost${request.url}`);
  response.writeHead(302, { Location: `${pathname}/${search}` }).end();
}

function fail(response: ServerResponse, status: number, message: string): void {
  if (response.headersSent) response.destroy();
  else send(response, status, 'txt', message);
}
