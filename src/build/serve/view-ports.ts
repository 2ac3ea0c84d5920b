import type { IncomingMessage, Server } from 'node:http';
import { createServer } from 'node:net';
import { obtain } from '../../base/lazy.ts';
import type { Audience } from '../../edition/model.ts';
import { listen, portOf } from './loopback.ts';

/** Gives each of the preview's views a port of its own, so that its links, pictures and searches stay in that view. */
export class ViewPorts {
  readonly #ports = new Map<string, Promise<number>>();
  readonly #audiences = new Map<number | undefined, Audience>();
  #server?: Server;

  /** `server` answers on every port, and its own is the GM's. */
  attach(server: Server): void {
    this.#server = server;
  }

  audienceOf({ socket }: IncomingMessage): Audience {
    return this.#audiences.get(socket.localPort) ?? 'gm';
  }

  /** A port is opened when it is first asked for. */
  async portFor(audience: Audience): Promise<number> {
    if (audience === 'gm') return portOf(this.#server!);
    return obtain(this.#ports, JSON.stringify(audience), async () => {
      const listener = createServer((socket) => this.#server!.emit('connection', socket));
      await listen(listener, 0);
      this.#audiences.set(portOf(listener), audience);
      return portOf(listener.unref());
    });
  }
}
