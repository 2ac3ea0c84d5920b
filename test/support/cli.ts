import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const checkout = fileURLToPath(new URL('../../', import.meta.url));

interface Options {
  cwd?: string;
  /** Added to this process's. */
  env?: Record<string, string | undefined>;
  /** Another copy of the program, with the Node that runs it. */
  program?: string[];
  /** What is piped to it. */
  input?: string;
}

/** Starts the command line, with no terminal. `done` gives what it printed and its exit code. */
export function start(args: string[], { cwd, env, program, input }: Options = {}) {
  const [node, ...launcher] = program ?? [process.execPath, `${checkout}src/cli/launcher.js`];
  const outside = Object.entries(process.env).filter(
    ([name]) => !/^(VITEST|NODE_ENV$|(MODE|DEV|PROD|SSR|BASE_URL)$)/.test(name),
  );
  const child = spawn(node, [...launcher, ...args], {
    cwd,
    env: { ...Object.fromEntries(outside), ...env },
  });
  child.stdin.on('error', () => {}).end(input);
  const printed = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text));
  const done = once(child, 'close').then(([code]) => ({ code: code as number | null, ...printed }));
  return { child, printed, done };
}

export function questcrier(args: string[], options?: Options) {
  return start(args, options).done;
}

/** Starts `dev` or `preview` on a free port, and waits until it serves. */
export async function startServer(args: string[], options?: Options, port = 0) {
  const { child, printed, done } = start([...args, '--port', String(port)], options);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const found = /http:\/\/(localhost|127\.0\.0\.1):\d+\//.exec(printed.stdout);
      if (found) resolve(found[0]);
    });
    done.then(({ stderr }) => reject(new Error(`The server stopped.\n${stderr}`)));
  });
  return {
    url,
    printed,
    close() {
      child.kill();
      return done;
    },
  };
}
