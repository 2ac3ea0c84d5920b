import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { filesIn } from '../base/folders.ts';
import { Refusal } from '../base/problems.ts';
import { unsynced } from '../base/synced.ts';
import { isRunning } from '../build/scratch.ts';

function lockFolder(root: string): string {
  return join(unsynced(join(root, '.questcrier')), 'sending');
}

/** The processes that are sending for this campaign. One that was killed, or from before a restart, doesn't count. */
export function senders(root: string): number[] {
  const booted = Date.now() - uptime() * 1000;
  const since = (name: string): number =>
    statSync(join(lockFolder(root), name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return filesIn(lockFolder(root))
    .filter((name) => /^\d+$/.test(name) && since(name) > booted)
    .map(Number)
    .filter(isRunning);
}

/** Runs `work` unless another window or terminal is sending. Two at once would both find the logs empty. */
export async function withSendLock<Result>(root: string, work: () => Promise<Result>): Promise<Result> {
  const busy = new Refusal(
    'This campaign is already being sent from another window. Wait until that has finished.',
  );
  if (senders(root).length > 0) throw busy;
  const mine = join(lockFolder(root), String(process.pid));
  mkdirSync(lockFolder(root), { recursive: true });
  writeFileSync(mine, '');
  try {
    if (senders(root).length > 1) throw busy;
    return await work();
  } finally {
    rmSync(mine, { force: true });
  }
}
