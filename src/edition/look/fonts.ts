import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { posix } from 'node:path';
import { memoize } from '../../base/lazy.ts';
import * as routes from '../../base/routes.ts';
import type { Font } from '../../base/themes.ts';
import type { SiteFile } from '../site-file.ts';
import { createRequire } from 'node:module';

export function fontPath({ file }: Font): string {
  return createRequire(import.meta.url).resolve(file);
}

/** One of our fonts, as a file of the site. */
export const fontFile = memoize((font: Font): SiteFile => {
  const path = fontPath(font);
  const hash = createHash('sha256').update(readFileSync(path)).digest('hex').slice(0, 8);
  return {
    address: `${routes.bundle}${posix.parse(font.file).name}.${hash}.woff2`,
    content: () => readFile(path),
  };
});
