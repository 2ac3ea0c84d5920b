import type { WebSocketClient, WebSocketServer } from 'vite';

/**
 * Gives the way to reload the open pages after a change. Each is called once, and only if it is out of date. Vite's
 * own call to all pages is kept when none is open, and would reload the next one to come.
 */
export function pageReloads(socket: WebSocketServer): () => void {
  let changedAt = 0;
  let called = new WeakSet<WebSocketClient>();

  function reload(page: WebSocketClient): void {
    if (!called.has(page)) page.send({ type: 'full-reload' });
    called.add(page);
  }

  // A page that was on its way during a save has missed the call.
  socket.on('questcrier:asked-at', (time: number, page) => {
    if (time < changedAt) reload(page);
  });

  return () => {
    [changedAt, called] = [Date.now(), new WeakSet()];
    socket.clients.forEach(reload);
  };
}
