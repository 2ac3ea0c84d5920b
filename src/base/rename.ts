import fs from 'stubborn-fs';

/** Moves a file or folder. It keeps trying while a sync program or a virus scanner has the file open. */
export function rename(from: string, to: string): void {
  fs.retry.renameSync({ timeout: 10_000 })(from, to);
}
