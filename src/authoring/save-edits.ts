import {
  accessSync,
  chmodSync,
  constants,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '../base/problems.ts';
import { rename } from '../base/rename.ts';

export interface Edit {
  file: string;
  before: string;
  after: string;
}

/** Saves every edit, or none: all are written beside their files before the first takes its place. */
export function saveEdits(root: string, edits: Edit[]): void {
  const moves = edits.map((edit) => {
    const path = realpathSync(join(root, edit.file));
    return { ...edit, path, waiting: join(dirname(path), `.questcrier-${process.pid}-${basename(path)}`) };
  });
  const undos: Edit[] = [];
  try {
    for (const { file, before, after, path, waiting } of moves) {
      if (readFileSync(path, 'utf8') !== before) {
        throw new Refusal(`${file} has just been saved again, so nothing was changed. Try once more.`);
      }
      accessSync(path, constants.W_OK);
      writeFileSync(waiting, after, { flag: 'wx', flush: true });
      chmodSync(waiting, statSync(path).mode);
    }
    for (const { file, before, after, path, waiting } of moves) {
      rename(waiting, path);
      undos.push({ file, before: after, after: before });
    }
  } catch (error) {
    // Another program may hold one of the files open.
    if (undos.length > 0) saveEdits(root, undos);
    throw error;
  } finally {
    for (const { waiting } of moves) rmSync(waiting, { force: true });
  }
}
