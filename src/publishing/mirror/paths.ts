import { Refusal } from '../../base/problems.ts';
import { catalogueName } from '../../build/catalogue.ts';

/** The folder, within a mirror, that holds its record and its downloads until they are all verified. */
export const recordFolder = '.questcrier-mirror';

/** `a/b/c` is in `a` and `a/b`. */
export function foldersOf(path: string): string[] {
  const names = path.split('/');
  return names.slice(1).map((_, depth) => names.slice(0, depth + 1).join('/'));
}

/** Whether it names one ordinary file inside a folder, on Windows too. */
export function staysInside(path: string): boolean {
  return path.split('/').every((name) => {
    const reserved = [recordFolder, '.git', 'git~1'].includes(name.toLowerCase());
    return !reserved && Buffer.byteLength(name) <= 255 && !/^$|[. ]$|[\\:\p{Cc}\p{Cs}]/u.test(name);
  });
}

export function checkPaths(paths: string[]): void {
  const folders = new Set(paths.flatMap(foldersOf));
  const seen = new Set([catalogueName]);
  for (const path of paths) {
    if (!staysInside(path) || seen.has(path) || folders.has(path) || path.startsWith(`${catalogueName}/`)) {
      throw new Refusal(`The catalogue lists ${JSON.stringify(path)}, which no copy can safely hold.`);
    }
    seen.add(path);
  }
}
