import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { isRunning } from '../base/lock.ts';

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Lends `work` a new folder in `parent`, and removes it afterwards, also when the program is told to stop. */
export async function withScratch<Result>(
  parent: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  for (const folder of abandonedIn(parent)) remove(folder);
  const folder = mkdtempSync(join(parent, `.questcrier-${process.pid}-`));
  const tidy = (): void => remove(folder);
  process.once('exit', tidy);
  for (const signal of signals) process.on(signal, stop);
  try {
    return await work(folder);
  } finally {
    tidy();
    process.off('exit', tidy);
    for (const signal of signals) process.off(signal, stop);
  }
}

/** The scratch folders of runs that were killed outright. */
export function abandonedIn(parent: string): string[] {
  return readdirSync(parent)
    .filter((name) => {
      const pid = /^\.questcrier-(\d+)-\w{6}$/.exec(name)?.[1];
      return pid !== undefined && !isRunning(Number(pid));
    })
    .map((name) => join(parent, name));
}

function stop(signal: (typeof signals)[number]): void {
  process.exit(128 + constants.signals[signal]);
}

function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    // It is another user's, or Windows still has it open. A later run tries again.
  }
}
