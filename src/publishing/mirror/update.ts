import { cpSync, mkdirSync, rmdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '../../base/problems.ts';
import { rename } from '../../base/rename.ts';
import { type Copy, type CopyRecord, inTheWayOf, recordPath } from './copy.ts';
import { foldersOf } from './paths.ts';

function writeRecord(folder: string, record: CopyRecord): void {
  writeFileSync(`${recordPath(folder)}.new`, JSON.stringify(record));
  rename(`${recordPath(folder)}.new`, recordPath(folder));
}

/** Moves a file to the same place in another folder, and leaves no empty folder behind. */
function move(path: string, from: string, to: string): void {
  mkdirSync(dirname(join(to, path)), { recursive: true });
  rename(join(from, path), join(to, path));
  try {
    for (const parent of foldersOf(path).reverse()) rmdirSync(join(from, parent));
  } catch {
    // This one holds other files.
  }
}

/** Where verified files wait, laid out as in the site, and where those that they displace are kept meanwhile. */
interface Staging {
  incoming: string;
  outgoing: string;
}

/**
 * Moves the `fetched` files into place, in their order, and returns how many withdrawn files it dropped. No signal
 * is heeded between the renames, and if one fails the others are undone. Pages go in after the new files that
 * they use, and old files leave last, so the site works at every step even if the power fails.
 */
export function update(copy: Copy, record: CopyRecord, fetched: string[], staging: Staging): number {
  const { folder, present } = copy;
  const { incoming, outgoing } = staging;
  const wanted = new Set(record.paths);
  const withdrawn = (copy.record?.paths ?? []).filter((path) => !wanted.has(path) && present.has(path));
  const isInTheWay = inTheWayOf(record.paths);
  const undo: (() => void)[] = [];

  function drop(path: string): void {
    move(path, folder, outgoing);
    undo.push(() => move(path, outgoing, folder));
  }
  function bringIn(path: string): void {
    move(path, incoming, folder);
    undo.push(() => (present.has(path) ? move(path, outgoing, folder) : move(path, folder, incoming)));
  }

  try {
    for (const path of fetched.filter((path) => present.has(path)))
      cpSync(join(folder, path), join(outgoing, path));
    writeRecord(folder, { ...record, paths: [...record.paths, ...withdrawn] });
    undo.push(() => writeRecord(folder, copy.record ?? { ...record, paths: [] }));
    withdrawn.filter(isInTheWay).forEach(drop);
    fetched.forEach(bringIn);
    withdrawn.filter((path) => !isInTheWay(path)).forEach(drop);
  } catch (error) {
    for (const step of undo.reverse()) step();
    throw new Refusal(
      `Could not update ${folder} (${(error as Error).message}). The copy was left as it was.`,
    );
  }
  writeRecord(folder, record);
  return withdrawn.length;
}
