import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroConfig } from 'astro';

/** The path of something under the Astro project's `src/`, as Vite spells it. */
export function sourcePath({ root }: AstroConfig, name = ''): string {
  return fileURLToPath(new URL(`src/${name}`, root)).replaceAll(sep, '/');
}
