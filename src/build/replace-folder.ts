import { existsSync, mkdirSync, readdirSync, renameSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Refusal } from '../base/problems.ts';
import { realPath } from '../base/folders.ts';
import { abandonedIn, withScratch } from './scratch.ts';

interface Replacement {
  /** Throws if the folder, as it stands, may not be thrown away. */
  vet(folder: string): void;
  fill(staging: string): Promise<void>;
}

/** On Windows a virus scanner or the search indexer holds new files for a moment, and their folder can't be moved. */
const passingFaults = ['EPERM', 'EBUSY', 'EACCES'];
/** What a move meets when another run has swapped the folder meanwhile. */
const overtaken = ['ENOTEMPTY', 'EEXIST', 'ENOENT'];
const mostTries = 20;
const pauseMs = 150;

/** Fills a new folder beside `target` and then swaps the two, so that `target` is never half written. */
export async function replaceFolder(target: string, { vet, fill }: Replacement): Promise<void> {
  const folder = realPath(target);
  const parent = dirname(folder);
  mkdirSync(parent, { recursive: true });
  for (const scratch of abandonedIn(parent)) undoHalfSwap(scratch);
  const present = statSync(folder, { throwIfNoEntry: false });
  if (present?.isDirectory() && present.dev !== statSync(parent).dev) {
    throw new Refusal(`${target} is a whole drive, which can't be replaced safely. Name a folder inside it.`);
  }
  vetSteadily(folder, vet);

  await withScratch(parent, async (scratch) => {
    mkdirSync(join(scratch, 'next'));
    await fill(join(scratch, 'next'));
    for (let tries = 1; ; tries++) {
      vetSteadily(folder, vet);
      if (swap(folder, scratch, tries < mostTries)) return;
      await setTimeout(pauseMs);
    }
  });
}

/** A verdict doesn't count if another run swapped the folder while it was being looked through. */
function vetSteadily(folder: string, vet: Replacement['vet']): void {
  const identity = (): string | undefined => {
    const stats = statSync(folder, { bigint: true, throwIfNoEntry: false });
    return stats && `${stats.ino} ${stats.ctimeNs}`;
  };
  for (let before = identity(); before !== undefined; before = identity()) {
    try {
      return vet(folder);
    } catch (error) {
      if (identity() === before) throw error;
    }
  }
}

/** False when it is worth trying again. A folder that was moved aside is back by then. */
function swap(folder: string, scratch: string, mayRetry: boolean): boolean {
  const wasThere = existsSync(folder);
  const aside = join(scratch, `previous-${readdirSync(scratch).length}`);
  mkdirSync(aside);
  try {
    if (wasThere) renameSync(folder, join(aside, basename(folder)));
    renameSync(join(scratch, 'next'), folder);
    return true;
  } catch (error) {
    undoHalfSwap(scratch);
    const { code = '' } = error as NodeJS.ErrnoException;
    if (mayRetry && [...passingFaults, ...overtaken].includes(code)) return false;
    throw error;
  }
}

/** Puts back a folder that was moved aside, if the new one never took its place. */
function undoHalfSwap(scratch: string): void {
  if (!existsSync(join(scratch, 'next'))) return;
  for (const aside of readdirSync(scratch).filter((name) => name !== 'next')) {
    for (const name of readdirSync(join(scratch, aside))) {
      const home = join(dirname(scratch), name);
      if (!existsSync(home)) renameSync(join(scratch, aside, name), home);
    }
  }
}
