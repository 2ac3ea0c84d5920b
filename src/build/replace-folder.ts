import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { realPath } from '../base/folders.ts';
import { Refusal } from '../base/problems.ts';
import { rename, renameOrCopy } from '../base/rename.ts';
import { unsynced } from '../base/synced.ts';
import { abandonedIn, withScratch } from './scratch.ts';

interface Replacement {
  /** Throws if the folder, as it stands, may not be thrown away. */
  check(folder: string): void;
  fill(staging: string): Promise<void>;
}

/** The error codes of a move that failed because another run had swapped the folder meanwhile. */
const overtaken = ['ENOTEMPTY', 'EEXIST', 'ENOENT'];
const mostTries = 20;

/** Fills a new folder beside `target` and then swaps the two, so that `target` is never half written. */
export async function replaceFolder(target: string, { check, fill }: Replacement): Promise<void> {
  const folder = realPath(target);
  const parent = dirname(folder);
  mkdirSync(parent, { recursive: true });
  for (const scratch of abandonedIn(parent)) undoHalfSwap(scratch);
  checkReplaceable(folder, check);

  await withScratch(parent, async (scratch) => {
    await fillUnsynced(join(scratch, 'next'), unsynced(parent), fill);
    for (let tries = 1; ; tries++) {
      checkReplaceable(folder, check);
      if (swap(folder, scratch, tries < mostTries)) return;
    }
  });
}

/** Makes `next` under `workplace`, so that a sync program sees none of its files until all are written. */
function fillUnsynced(next: string, workplace: string, fill: Replacement['fill']): Promise<void> {
  mkdirSync(workplace, { recursive: true });
  return withScratch(workplace, async (scratch) => {
    const staging = join(scratch, 'site');
    mkdirSync(staging);
    await fill(staging);
    renameOrCopy(staging, next);
  });
}

/** Runs `check` on the folder if it exists, and again if another run swapped it while it was being looked through. */
export function checkReplaceable(folder: string, check: Replacement['check']): void {
  const present = statSync(folder, { throwIfNoEntry: false });
  if (present?.isDirectory() && present.dev !== statSync(dirname(folder)).dev) {
    throw new Refusal(`${folder} is a whole drive, which can't be replaced safely. Name a folder inside it.`);
  }
  const identity = (): string | undefined => {
    const stats = statSync(folder, { bigint: true, throwIfNoEntry: false });
    return stats && `${stats.ino} ${stats.ctimeNs}`;
  };
  for (let before = identity(); before !== undefined; before = identity()) {
    try {
      return check(folder);
    } catch (error) {
      if (identity() === before) throw error;
    }
  }
}

/** Puts the new folder in the old one's place. False if another run got there first, and it should be tried again. */
function swap(folder: string, scratch: string, mayRetry: boolean): boolean {
  const wasThere = existsSync(folder);
  const aside = join(scratch, `previous-${readdirSync(scratch).length}`);
  mkdirSync(aside);
  try {
    if (wasThere) rename(folder, join(aside, basename(folder)));
    rename(join(scratch, 'next'), folder);
    return true;
  } catch (error) {
    undoHalfSwap(scratch);
    const { code = '' } = error as NodeJS.ErrnoException;
    if (mayRetry && overtaken.includes(code)) return false;
    if (!['EPERM', 'EBUSY'].includes(code)) throw error;
    throw new Refusal(
      `Another program is using ${folder}, so it was left as it was.\n  Close what has it open, or pause your sync program, and try again.`,
    );
  }
}

/** Puts back a folder that was moved aside, if the new one never took its place. */
function undoHalfSwap(scratch: string): void {
  if (!existsSync(join(scratch, 'next'))) return;
  for (const aside of readdirSync(scratch).filter((name) => name !== 'next')) {
    for (const name of readdirSync(join(scratch, aside))) {
      const home = join(dirname(scratch), name);
      if (!existsSync(home)) rename(join(scratch, aside, name), home);
    }
  }
}
