import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';

export const changesAddress = '/_changes';

/** Has open pages load again when the campaign changes. */
export class Reloader {
  #version = randomUUID();
  #listeners = new Set<ServerResponse>();

  /** The script for a page that is about to be made. Hidden tabs hang up, as a browser allows few connections. */
  script(): string {
    return `<script type="module">
let changes;
function listen() {
  changes?.close();
  if (document.hidden) return;
  changes = new EventSource('${changesAddress}');
  changes.onmessage = ({ data }) => data === '${this.#version}' || location.reload();
}
document.addEventListener('visibilitychange', listen);
listen();
</script>`;
  }

  listen(response: ServerResponse): void {
    response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write(`data: ${this.#version}\n\n`);
    this.#listeners.add(response);
    response.on('close', () => this.#listeners.delete(response));
  }

  announce(): void {
    this.#version = randomUUID();
    for (const response of this.#listeners) response.write(`data: ${this.#version}\n\n`);
  }
}
