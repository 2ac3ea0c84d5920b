import { join, resolve } from 'node:path';

export interface OutOptions {
  root: string;
  out?: string;
}

/** Like any path that is typed, `--out` counts from the current folder. */
export function outFolder({ root, out }: OutOptions): string {
  return out === undefined ? join(root, 'dist') : resolve(out);
}
