import { posix } from 'node:path';
import type { Manuscript, Source } from './manuscript.ts';

/** Notion adds a page's id to the name of its file and folder, and to its address on the web. */
export const notionId = /(?:^|[ -])([\da-f]{32})(?:_all)?(?=\.\w+$|$)/;

const indexName = /^(?:_?index|readme)$/i;

/** A file's or folder's name as its author saw it, without Notion's id or soft hyphens. */
function asSeen(name: string): string {
  return name.normalize('NFC').replace(notionId, '').replaceAll('\u00AD', '');
}

/** The names of the folders that a file is in, nearest first. */
export function foldersOf({ name }: Source): string[] {
  return name.split('/').slice(0, -1).reverse().map(asSeen);
}

export function isIndexFile({ name }: Source): boolean {
  return indexName.test(posix.parse(name).name);
}

/** A file's name without its ending. The index of a folder below the top one goes by that folder's name. */
export function stemOf(source: Source): string {
  const [folder, above] = foldersOf(source);
  const isOfFolder = isIndexFile(source) && above && folder && !/^(?:docs|content|src)$/.test(folder);
  return isOfFolder ? folder : asSeen(posix.parse(source.name).name);
}

/** The name of the file, or of the section of it, that a page comes from. */
export function nameInSource({ section, source }: Manuscript): string {
  return section ?? stemOf(source);
}
