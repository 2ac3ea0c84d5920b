import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, readdirSync } from 'node:fs';

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The resident megabytes of a process and its descendants. Only Linux tells. */
function megabytes(pid: number | string): number {
  try {
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
    );
    const own = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1024;
    return children.reduce((sum, child) => sum + megabytes(child), own);
  } catch {
    return 0;
  }
}

export function startNode(args: string[], cwd: string) {
  // The desk keeps its key in the user's config folder, which a benchmark must leave alone.
  const env = {
    ...process.env,
    XDG_CONFIG_HOME: `${cwd}/../config`,
    ASTRO_TELEMETRY_DISABLED: '1',
    NO_COLOR: '1',
  };
  const child = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text));
  return { child, printed: () => printed };
}

/** Runs a Node program to its end, for its wall-clock seconds and its peak memory. */
export async function timeNode(args: string[], cwd: string) {
  const started = performance.now();
  const { child, printed } = startNode(args, cwd);
  let peak = 0;
  const watch = existsSync('/proc') && setInterval(() => (peak = Math.max(peak, megabytes(child.pid))), 100);
  const [code] = await once(child, 'close');
  if (watch) clearInterval(watch);
  if (code !== 0) throw new Error(`${args.join(' ')} failed.\n${printed().slice(-2000)}`);
  return { seconds: (performance.now() - started) / 1000, megabytes: peak };
}

/** Starts a program that serves, and waits for the address that it prints. */
export async function serveNode(args: string[], cwd: string) {
  const { child, printed } = startNode(args, cwd);
  const closed = once(child, 'close');
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const found = /http:\/\/(localhost|127\.0\.0\.1):\d+\/\S*/.exec(printed());
      if (found) resolve(found[0]);
    });
    closed.then(() => reject(new Error(`${args.join(' ')} stopped.\n${printed().slice(-2000)}`)));
  });
  return { url, close: () => (child.kill(), closed) };
}
