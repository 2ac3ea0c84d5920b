import { join } from 'node:path';
import { holders, tryLock } from '../base/lock.ts';
import { Refusal } from '../base/problems.ts';
import { unsynced } from '../base/synced.ts';

function lockFolder(root: string): string {
  return join(unsynced(join(root, '.questcrier')), 'sending');
}

/** The processes that are sending for this campaign. */
export function senders(root: string): number[] {
  return holders(lockFolder(root));
}

/** Runs `work` unless another window or terminal is sending. Two at once would both find the logs empty. */
export async function withSendLock<Result>(root: string, work: () => Promise<Result>): Promise<Result> {
  const release = tryLock(lockFolder(root));
  if (!release)
    throw new Refusal(
      'This campaign is already being sent from another window. Wait until that has finished.',
    );
  try {
    return await work();
  } finally {
    release();
  }
}
