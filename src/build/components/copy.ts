import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeWithFolder } from '../../base/folders.ts';
import { componentsFolder, listFiles } from '../../edition/index.ts';

/** Makes an Astro project's `components/` the same as the campaign's. It tells whether that changed anything. */
export function copyComponents(campaign: string, project: string): boolean {
  const [files, before] = [campaign, project].map((root) => new Set(listFiles(root, componentsFolder).files));
  const gone = [...before!.difference(files!)];
  for (const file of gone) rmSync(join(project, file));
  const changed = [...files!].filter((file) => {
    const [content, copy] = [readFileSync(join(campaign, file)), join(project, file)];
    if (existsSync(copy) && content.equals(readFileSync(copy))) return false;
    writeWithFolder(copy, content);
    return true;
  });
  return gone.length + changed.length > 0;
}
