import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Refusal } from '../../base/problems.ts';
import { isLitter } from '../../edition/index.ts';
import { type CatalogueEntry, sha256 } from '../../build/catalogue.ts';
import { filesIn } from '../../base/folders.ts';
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

export function recordPath(folder: string): string {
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
export function inTheWayOf(paths: string[]): (file: string) => boolean {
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
