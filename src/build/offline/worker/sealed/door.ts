import type { DoorAnswer, DoorRequest } from '../../../../base/offline-messages.ts';
import { BrokenSeal } from '../../../seal/format.ts';
import { fetchLists, getHolder, lookUp, refreshHolder, setHolder } from './holder.ts';

export async function answerDoor(request: DoorRequest): Promise<DoorAnswer> {
  try {
    if (request.door === 'open') return await open(request.key);
    await setHolder(undefined);
    return { outcome: 'no-key' };
  } catch (error) {
    return { outcome: error instanceof BrokenSeal ? 'broken' : 'unreachable' };
  }
}

async function open(key?: string): Promise<DoorAnswer> {
  let holder = await getHolder();
  if (key && key !== holder?.key) {
    // A link that opens nothing leaves the device's own as it is.
    const found = await lookUp(key);
    if (!found.list) return { outcome: 'refused' };
    await setHolder((holder = found));
  } else if (holder && !holder.list) holder = await refreshHolder();

  if (holder) return { outcome: holder.list ? 'open' : 'shut-out', reader: holder.list?.reader };
  await forgetIfPrivate();
  return { outcome: 'no-key' };
}

/** Deletes what a device with no key has saved from when the site was public. Says whether the site is closed to it. */
export async function forgetIfPrivate(): Promise<boolean> {
  const isLocked = (await fetchLists()).isPrivate && !(await getHolder());
  if (isLocked) await setHolder(undefined);
  return isLocked;
}
