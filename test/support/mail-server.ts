import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

/** A mail server that knows one user, has no mailbox named "gone", repeats a wrong password, and hangs up after mail to "cut". */
export async function mailServer(busyOnceAt: string[] = [], beforeAnswering = async () => {}) {
  const busy = new Set(busyOnceAt);
  const busyAt = (step: string) =>
    busy.delete(step) ? Object.assign(new Error('Try later'), { responseCode: 451 }) : null;
  const sockets: Socket[] = [];
  const received: { to: string[]; raw: Buffer }[] = [];
  const server = new SMTPServer({
    disableReverseLookup: true,
    onAuth: ({ username, password }, _, done) =>
      password === 'p@ss/word' ? done(null, { user: username }) : done(new Error(`Bad password ${password}`)),
    onMailFrom: (_address, _, done) => done(busyAt('MAIL')),
    onRcptTo: ({ address }, _, done) =>
      done(address.startsWith('gone') ? new Error('No such user') : busyAt('RCPT')),
    async onData(stream, { envelope }, done) {
      const [to, raw] = [envelope.rcptTo.map(({ address }) => address), await buffer(stream)];
      await beforeAnswering();
      const busy = busyAt('DATA');
      if (!busy) received.push({ to, raw });
      if (to[0].startsWith('cut')) for (const socket of sockets) socket.destroy();
      else done(busy);
    },
  });
  server.server.on('connection', (socket: Socket) => sockets.push(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  const { port } = server.server.address() as AddressInfo;
  return {
    received,
    port,
    url: (password = 'p%40ss%2Fword') => `smtp://gm%40example.org:${password}@127.0.0.1:${port}`,
  };
}
