import type { Server } from 'node:http';
import { WebSocketServer } from 'ws';
import type { Access } from './access.ts';
import type { DeskEvent } from './desk.ts';

/**
 * Lets tabs listen, and gives the way to tell them. It is a WebSocket because a browser allows a host only six
 * plain connections, so with a stream in each of six tabs none could save.
 */
export function serveEvents(server: Server, access: Access): (event: DeskEvent) => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 1024 });
  server.on('upgrade', (request, socket, head) => {
    // The list of protocols is the only header that a page can set here.
    const { host, origin, 'sec-websocket-protocol': protocols = '' } = request.headers;
    if (!access.isOwn(host, origin) || !access.isKey(protocols.split(/, */)[1])) return void socket.destroy();
    sockets.handleUpgrade(request, socket, head, (tab) => tab.on('error', () => tab.terminate()));
  });
  return (event) => sockets.clients.forEach((tab) => tab.send(JSON.stringify(event)));
}
