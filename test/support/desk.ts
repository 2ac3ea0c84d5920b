import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll } from 'vitest';
import { tempFolder } from './campaign.ts';
import { startServer } from './cli.ts';

const running: { close(): Promise<unknown> }[] = [];

afterAll(() => Promise.all(running.splice(0).map((desk) => desk.close())));

/**
 * Starts a campaign's desk, which is stopped after the test file. Open `url` in a browser: it holds the key. Give the
 * same `home` again to start it as the same user.
 */
export async function startDesk(
  root: string,
  { home = tempFolder(), env = {}, port = 0, program = undefined as string[] | undefined } = {},
) {
  const user = { HOME: home, XDG_CONFIG_HOME: `${home}/.config`, APPDATA: `${home}/AppData` };
  const server = await startServer(['desk', '--root', root], { env: { ...user, ...env }, program }, port);
  running.push(server);
  const url = /http:\S+/.exec(server.printed.stdout)![0];
  const { origin, searchParams } = new URL(url);
  const key = searchParams.get('key')!;

  /** Asks for an address under `/desk/api`, with the key. A body is sent as JSON unless it is a form. */
  function call(method: string, path: string, body?: unknown) {
    const isForm = body instanceof FormData;
    return fetch(`${origin}/desk/api${path}`, {
      method,
      headers: { Authorization: `Bearer ${key}`, ...(isForm ? {} : { 'Content-Type': 'application/json' }) },
      body: isForm ? body : JSON.stringify(body),
    });
  }

  /** The status and message with which an upload of that size is answered, before any of it has been sent. */
  async function announce(path: string, megabytes: number) {
    const headers = { Authorization: `Bearer ${key}`, 'Content-Length': megabytes * 2 ** 20 };
    const upload = request(`${origin}/desk/api${path}`, { method: 'POST', headers }).on('error', () => {});
    upload.flushHeaders();
    const [response] = await once(upload, 'response');
    const { message } = (await json(response)) as { message: string };
    upload.destroy();
    return [response.statusCode, message];
  }
  return { ...server, url, origin, key, home, call, announce };
}

export type TestDesk = Awaited<ReturnType<typeof startDesk>>;
