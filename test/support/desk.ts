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
  return { ...server, url, origin, key, home, call };
}

export type TestDesk = Awaited<ReturnType<typeof startDesk>>;
