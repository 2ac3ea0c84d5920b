import { createHash, randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import envPaths from 'env-paths';
import { z } from 'zod';
import { realPath } from '../base/folders.ts';
import { tryLock } from '../base/lock.ts';
import { rename } from '../base/rename.ts';

const schema = z.object({
  key: z.string().length(32),
  port: z.int().min(1).max(65535),
  pid: z.int().positive(),
});

/**
 * A campaign's last desk. The next one takes the same key, and the same port if it can, so that tabs and bookmarks
 * keep working. It is kept in the user's config folder, since a campaign's folder may be shared.
 */
export type DeskRecord = z.infer<typeof schema>;

function pathOf(root: string): string {
  const name = createHash('sha256').update(realPath(root)).digest('hex').slice(0, 16);
  return join(envPaths('questcrier', { suffix: '' }).config, 'desks', `${name}.json`);
}

export function newKey(): string {
  return randomBytes(24).toString('base64url');
}

export function readRecord(root: string): DeskRecord | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(pathOf(root), 'utf8')));
  } catch {
    return undefined;
  }
}

/** Waits for any other desk of the campaign that is just starting, and keeps the next waiting until it is released. */
export async function lockRecord(root: string): Promise<(() => void) | undefined> {
  try {
    const lock = `${pathOf(root)}.starting`;
    mkdirSync(dirname(lock), { recursive: true, mode: 0o700 });
    for (const deadline = Date.now() + 10_000; Date.now() < deadline; await setTimeout(Math.random() * 50)) {
      const release = tryLock(lock);
      if (release) return release;
    }
  } catch {
    // With no home to write in, there is no record to share.
  }
  return undefined;
}

export function writeRecord(root: string, record: DeskRecord): void {
  try {
    // A full disk must not cost the old key, with which browsers have sealed their unsaved text.
    const waiting = `${pathOf(root)}.${process.pid}`;
    writeFileSync(waiting, JSON.stringify(record), { mode: 0o600 });
    rename(waiting, pathOf(root));
  } catch {
    // With no home to write in, each run has a key of its own.
  }
}
