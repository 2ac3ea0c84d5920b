import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readTextFile } from './files.ts';

/** Where Obsidian keeps its settings, if the campaign is a vault. */
export function vaultSettings(root: string): string | undefined {
  return ['content/.obsidian', '.obsidian'].find((each) => existsSync(join(root, each)));
}

/** Whether `content/` is a vault in which Obsidian shows each new line as one, as it does unless told not to. */
export function vaultBreaksLines(root: string): boolean {
  const folder = vaultSettings(root);
  if (!folder) return false;
  const settings = readTextFile(root, `${folder}/app.json`);
  return typeof settings !== 'string' || !/"strictLineBreaks":\s*true/.test(settings);
}
