import { kinds } from '../base/kinds.ts';
import { idOf } from '../campaign/page-file.ts';
import type { SourcePage } from '../campaign/page.ts';

const longestId = 60;

/** `rules/vision`, which no other page shares. */
export function fullId({ kind, id }: SourcePage): string {
  return `${kinds[kind].folder}/${id}`;
}

/** The id that a name would give as a file's. */
export function nameOf(words: string): string {
  return idOf(words.replaceAll('/', ' '));
}

/** The id for a new page of this title. */
export function idFor(title: string): string {
  return nameOf([...nameOf(title)].slice(0, longestId).join(''));
}

/** Windows allows no file of such a name, and a campaign may well be shared with a Windows computer. */
export function isDeviceName(id: string): boolean {
  return /^(?:con|prn|aux|nul|com\d|lpt\d)$/.test(id);
}

/** The name of a page's file, less its ending: its `title` if that is given, fit for a file and makes this id. */
export function fileNameFor(id: string, title = ''): string {
  if (isDeviceName(id)) return `${id}_`;
  return nameOf(title) === id && /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ,'’&()!-]*$/u.test(title) ? title.trim() : id;
}
