// A lock between processes is a folder, in which each that wants it leaves a file named by its id.
import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { filesIn } from './folders.ts';

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** The processes that hold a lock. One that was killed, or from before a restart, doesn't count. */
export function holders(folder: string): number[] {
  const booted = Date.now() - uptime() * 1000;
  const since = (name: string): number =>
    statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return filesIn(folder)
    .filter((name) => /^\d+$/.test(name) && since(name) > booted)
    .map(Number)
    .filter(isRunning);
}

/** Takes a lock if it is free, and returns what releases it. Two that try at the same moment may both fail. */
export function tryLock(folder: string): (() => void) | undefined {
  if (holders(folder).length > 0) return undefined;
  const mine = join(folder, String(process.pid));
  const release = (): void => rmSync(mine, { force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(mine, '');
  if (holders(folder).length <= 1) return release;
  release();
  return undefined;
}
