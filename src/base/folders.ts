import {
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  writeFileSync,
  type WriteFileOptions,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** All but folders under `folder`, sorted, with forward slashes. Links are listed and not followed. */
export function filesIn(folder: string, under = ''): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(join(folder, under), { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(folder, `${under}${entry.name}/`) : under + entry.name,
    )
    .sort();
}

/** An absolute path with its links resolved, as far as it exists. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

/** Writes a file, and first makes the folders that it is in. */
export function writeWithFolder(
  path: string,
  content: string | Uint8Array,
  options?: WriteFileOptions,
): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, options);
}
