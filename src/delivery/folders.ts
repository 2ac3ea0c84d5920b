import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';

/** All but folders under `folder`, sorted, with forward slashes. Links are listed and not followed. */
export function filesIn(folder: string, under = ''): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(join(folder, under), { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(folder, `${under}${entry.name}/`) : under + entry.name,
    )
    .sort();
}

/** Whether `path` is `folder` or lies within it. */
export function holds(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Whether a file is one that macOS or Windows drops into any folder that is looked at. */
export function isLitter(name: string): boolean {
  return /(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini)$/.test(name);
}

/** An absolute path with its links resolved, as far as it exists. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}
