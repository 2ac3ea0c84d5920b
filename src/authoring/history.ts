import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { realPath } from '../base/folders.ts';
import { Refusal } from '../base/problems.ts';
import { rename } from '../base/rename.ts';
import { spliceBetween } from '../base/splice.ts';
import { contentPath } from './content-path.ts';

/** It mirrors `content/`, with a folder of plain copies for each page. */
const historyFolder = '.desk-history';
export const mostVersions = 100;
const mostBytes = 10e6;
const fewestVersions = 3;

/** A copy of a file as it once was. */
export interface Version {
  /** The name of the copy, which spells out the other fields. */
  id: string;
  time: number;
  /** It was `typed` at the desk, `found` on disk, `merged` from both, or typed and `unsaved` because of a conflict. */
  source: 'typed' | 'found' | 'merged' | 'unsaved';
  /** Which open document it was typed in, and how many edits that had had. */
  writer?: string;
  edit?: number;
}

const versionName = /^(\d{13})-(typed|found|merged|unsaved)(?:-(\w+)-(\d+))?\.txt$/;

/** A folder within the history. */
export function historyPath(root: string, ...names: string[]): string {
  const folder = join(realPath(root), historyFolder, ...names);
  if (realPath(folder) !== folder)
    throw new Refusal(`There is a link in ${historyFolder}, so it isn't used.`);
  return folder;
}

/** Makes a folder within the history, which git is told to leave out. */
export function makeHistoryFolder(root: string, folder: string): void {
  mkdirSync(folder, { recursive: true });
  const ignore = join(root, historyFolder, '.gitignore');
  if (!existsSync(ignore)) writeFileSync(ignore, '*\n', { flag: 'wx' });
}

function folderOf(root: string, file: string): string {
  contentPath(root, file);
  return historyPath(root, ...file.toLowerCase().normalize().split('/').slice(1));
}

/** Newest first. */
export function listVersions(root: string, file: string): Version[] {
  const folder = folderOf(root, file);
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries
    .flatMap((entry) => {
      const [id, time, source, writer, edit] = (entry.isFile() && versionName.exec(entry.name)) || [];
      const version = { id, time: Number(time), source, ...(writer && { writer, edit: Number(edit) }) };
      return id ? (version as Version) : [];
    })
    .sort((a, b) => b.time - a.time);
}

export function readVersion(root: string, file: string, id: string): Buffer {
  if (!listVersions(root, file).some((version) => version.id === id)) {
    throw new Refusal('That version is no longer kept.');
  }
  return readFileSync(join(folderOf(root, file), id));
}

/** Adds a version. A minute's typing makes one, except that what stood before a deletion is always kept. */
export function keepVersion(
  root: string,
  file: string,
  content: Buffer,
  { source, writer, edit }: Omit<Version, 'id' | 'time'> = { source: 'found' },
): void {
  const folder = folderOf(root, file);
  const [last] = listVersions(root, file);
  const before = last && readFileSync(join(folder, last.id));
  if (before?.equals(content) && source !== 'typed') return;

  makeHistoryFolder(root, folder);
  const time = Math.max(Date.now(), (last?.time ?? 0) + 1);
  const path = join(folder, `${[time, source, ...(writer ? [writer, edit] : [])].join('-')}.txt`);
  try {
    writeFileSync(`${path}.part`, content, { flag: 'wx' });
    rename(`${path}.part`, path);
  } finally {
    rmSync(`${path}.part`, { force: true });
  }

  const minuteOf = (moment: number): number => Math.floor(moment / 60_000);
  if (writer && last?.writer === writer && last.source === source && minuteOf(last.time) === minuteOf(time)) {
    const { from, to } = spliceBetween(String(before), String(content));
    if (to - from < 10) rmSync(join(folder, last.id));
  }
  thin(folder, listVersions(root, file));
}

/** Drops the versions that leave the smallest gap for their age, so that those left reach far back. */
function thin(folder: string, versions: Version[]): void {
  const sizeOf = ({ id }: Version): number => statSync(join(folder, id)).size;
  let bytes = versions.reduce((sum, version) => sum + sizeOf(version), 0);
  while (versions.length > mostVersions || (bytes > mostBytes && versions.length > fewestVersions)) {
    const worth = versions
      .slice(1, -1)
      .map(
        ({ time }, index) => (versions[index]!.time - versions[index + 2]!.time) / (versions[0]!.time - time),
      );
    const [dropped] = versions.splice(worth.indexOf(Math.min(...worth)) + 1, 1);
    bytes -= sizeOf(dropped!);
    rmSync(join(folder, dropped!.id));
  }
}

/** Takes a page's history along to its new name. */
export function moveHistory(root: string, from: string, to: string): void {
  const [old, now] = [folderOf(root, from), folderOf(root, to)];
  if (old === now || !existsSync(old)) return;
  mkdirSync(now, { recursive: true });
  for (const { id } of listVersions(root, from)) rename(join(old, id), join(now, id));
  rmSync(old, { recursive: true });
}
