import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { renameSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { Refusal } from '../../edition/index.ts';
import { type CatalogueEntry, sha256 } from '../catalogue.ts';
import { filesIn, isLitter } from '../folders.ts';
import { foldersOf, recordFolder, staysInside } from './paths.ts';

const recordSchema = z.object({
  url: z.string(),
  title: z.string(),
  paths: z.array(z.string().refine(staysInside)),
});

/** Where a copy came from, and the files that `mirror` wrote. It touches no others. */
export type CopyRecord = z.output<typeof recordSchema>;

export interface Copy {
  folder: string;
  record?: CopyRecord;
  /** Every file that is there now, whoever put it there. Links count as files, and are not followed. */
  present: Set<string>;
}

function recordPath(folder: string): string {
  return join(folder, recordFolder, 'record.json');
}

function readRecord(folder: string): CopyRecord | undefined {
  if (!existsSync(recordPath(folder))) return undefined;
  try {
    return recordSchema.parse(JSON.parse(readFileSync(recordPath(folder), 'utf8')));
  } catch {
    throw new Refusal(`${recordPath(folder)} is damaged. Mirror into an empty folder.`);
  }
}

export function openCopy(folder: string): Copy {
  if (!existsSync(folder)) return { folder, present: new Set() };
  if (!statSync(folder).isDirectory()) throw new Refusal(`${folder} is a file. Name a new or empty folder.`);
  const record = readRecord(folder);
  const present = new Set(filesIn(folder));
  const isEmpty = readdirSync(folder).every((name) => name === recordFolder || isLitter(name));
  if (present.has(recordFolder) || !(record || isEmpty)) {
    throw new Refusal(`${folder} holds files that mirror did not put there. Name a new or empty folder.`);
  }
  return { folder, record, present };
}

export function isUpToDate({ folder, present }: Copy, entry: CatalogueEntry): boolean {
  if (!present.has(entry.path)) return false;
  const path = join(folder, entry.path);
  return lstatSync(path).isFile() && sha256(readFileSync(path)) === entry.sha256;
}

/** Picks out the files that would stand where one of `paths` must go, on a disk that ignores case too. */
function inTheWayOf(paths: string[]): (file: string) => boolean {
  const files = new Set(paths.map((path) => path.toLowerCase()));
  const folders = new Set([...files].flatMap(foldersOf));
  return (file) => {
    const lower = file.toLowerCase();
    return files.has(lower) || folders.has(lower) || foldersOf(lower).some((folder) => files.has(folder));
  };
}

export function checkRoomFor(copy: Copy, paths: string[]): void {
  const own = new Set(copy.record?.paths);
  const other = [...copy.present].filter((file) => !own.has(file)).find(inTheWayOf(paths));
  if (other) {
    throw new Refusal(`${join(copy.folder, other)} is in the way, and mirror did not put it there. Move it.`);
  }
}

function writeRecord(folder: string, record: CopyRecord): void {
  writeFileSync(`${recordPath(folder)}.new`, JSON.stringify(record));
  renameSync(`${recordPath(folder)}.new`, recordPath(folder));
}

function remove(folder: string, path: string): void {
  rmSync(join(folder, path));
  for (const parent of foldersOf(path).reverse()) {
    if (readdirSync(join(folder, parent)).length === 0) rmdirSync(join(folder, parent));
  }
}

/**
 * Moves verified downloads into place, in their order, and returns how many withdrawn files it dropped. It only
 * renames, without a pause for anything to interrupt. Pages go in after the new files that they use, and old
 * files leave last, so the site works at every step even if the power fails.
 */
export function update(copy: Copy, record: CopyRecord, downloads: Map<string, string>): number {
  const { folder, present } = copy;
  const wanted = new Set(record.paths);
  const withdrawn = (copy.record?.paths ?? []).filter((path) => !wanted.has(path) && present.has(path));
  const isInTheWay = inTheWayOf(record.paths);
  writeRecord(folder, { ...record, paths: [...record.paths, ...withdrawn] });

  for (const path of withdrawn.filter(isInTheWay)) remove(folder, path);
  for (const [path, download] of downloads) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    renameSync(download, join(folder, path));
  }
  for (const path of withdrawn.filter((path) => !isInTheWay(path))) remove(folder, path);
  writeRecord(folder, record);
  return withdrawn.length;
}
