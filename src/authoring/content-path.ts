import { join } from 'node:path';
import { realPath } from '../base/folders.ts';
import { Refusal } from '../base/problems.ts';
import { isWithin } from '../campaign/files.ts';
import { isByProduct } from '../campaign/stray-files.ts';

/** Whether a path from the campaign folder lies in `content/`, also once its links are followed. */
export function isContent(root: string, file: string): boolean {
  const [top, ...names] = file.split('/');
  const isPlain = (name: string): boolean => /^[^\\\0]+$/.test(name) && !isByProduct(name);
  if (top !== 'content' || names.length === 0 || !names.every(isPlain)) return false;
  return isWithin(realPath(join(root, top)), realPath(join(root, file)));
}

/** Where a file such as `content/lore/odo.md` really is. Any that lies outside `content/` is refused. */
export function contentPath(root: string, file: string): string {
  if (!isContent(root, file)) throw new Refusal(`${file} is not in this campaign's content folder.`);
  return realPath(join(root, file));
}
