import { cpSync } from 'node:fs';
import fs from 'stubborn-fs';

/** Moves a file or folder. It keeps trying while a sync program or a virus scanner has the file open. */
export function rename(from: string, to: string): void {
  fs.retry.renameSync({ timeout: 10_000 })(from, to);
}

/** Moves a folder, or copies it if `to` is on another disk. */
export function renameOrCopy(from: string, to: string): void {
  try {
    rename(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    cpSync(from, to, { recursive: true });
  }
}
