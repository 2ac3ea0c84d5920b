import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readTextFile } from './files.ts';

/** Whether `content/` is a vault in which Obsidian shows each new line as one, as it does unless told not to. */
export function vaultBreaksLines(root: string): boolean {
  const folder = ['content/.obsidian', '.obsidian'].find((each) => existsSync(join(root, each)));
  if (!folder) return false;
  const settings = readTextFile(root, `${folder}/app.json`);
  return typeof settings !== 'string' || !/"strictLineBreaks":\s*true/.test(settings);
}
