import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { decodeBuffer } from 'encoding-sniffer';
import { Refusal } from '../base/problems.ts';
import { slug } from '../base/slug.ts';
import { maxFileMegabytes, tidy } from '../campaign/files.ts';
import { idOf } from '../campaign/page-file.ts';
import { pageExtension } from '../campaign/page-name.ts';
import { stylesheetFile } from '../campaign/look.ts';
import { readCampaign } from '../campaign/read.ts';
import { configFile } from '../campaign/settings-file.ts';
import { contentPath, isContent } from './content-path.ts';
import { createFile } from './create-file.ts';
import { keepVersion, listVersions, readVersion } from './history.ts';
import { asSaved } from './line-ends.ts';
import { asEdited } from './lines.ts';
import { merge, type Clash } from './merge.ts';
import { saveEdits } from './save-edits.ts';

/** An editor's text, and the text that it was made from. Both are as `asEdited` gives them. */
export interface Typing {
  file: string;
  base: string;
  text: string;
  /** Names the open document. `edit` counts its edits, and `baseEdit` those that are in `base`. */
  writer: string;
  edit: number;
  baseEdit: number;
}

export type Outcome =
  | { state: 'saved'; text: string }
  | { state: 'conflict'; theirs: string; parts: (string | Clash)[] }
  | { state: 'gone'; movedTo?: string }
  /** `text` is a guess at what the file says. It can't be changed until it is converted. */
  | { state: 'not UTF-8'; text: string };

const tooLong = `A page can hold at most ${maxFileMegabytes} MB. Split it into several pages.`;

/** Nothing if the file isn't there. */
function readBytes(root: string, file: string): Buffer | undefined {
  const path = contentPath(root, file);
  if (![pageExtension, configFile, stylesheetFile].some((name) => name.test(file)))
    throw new Refusal(`${file} is not a page.`);
  if (!existsSync(path)) return undefined;
  if (statSync(path).size > maxFileMegabytes * 2 ** 20) throw new Refusal(tooLong);
  return readFileSync(path);
}

const isReadable = (bytes: Buffer): boolean => isUtf8(bytes) && !bytes.includes(0);

const decode = (bytes: Buffer): string =>
  (isUtf8(bytes) ? String(bytes) : decodeBuffer(bytes)).replaceAll('\0', '');

/** A file's bytes as text for the editor. */
export function textOf(bytes: Buffer): string {
  return asEdited(decode(bytes));
}

/** A history that can't be kept is no reason not to save. */
function tryToKeep(...version: Parameters<typeof keepVersion>): void {
  try {
    keepVersion(...version);
  } catch {
    // If the disk is full, saving says so.
  }
}

/** Keeps the file as it is in its history, so that this version survives whatever another program does next. */
export function openText(root: string, file: string): Exclude<Outcome, { state: 'conflict' }> {
  const bytes = readBytes(root, file);
  if (!bytes) return { state: 'gone', movedTo: movedTo(root, file) };
  tryToKeep(root, file, bytes);
  return { state: isReadable(bytes) ? 'saved' : 'not UTF-8', text: textOf(bytes) };
}

/** Merges typing with whatever the file says by now, and saves that. With no new typing it only reads. */
export function saveText(root: string, typing: Typing): Outcome {
  const { file, writer, edit } = typing;
  const { base, text } = withoutSaved(root, typing);
  const bytes = readBytes(root, file);
  const setAside = <Why extends Outcome>(why: Why): Why => {
    if (text !== base) tryToKeep(root, file, Buffer.from(text), { source: 'unsaved', writer, edit });
    return why;
  };
  if (!bytes) return setAside({ state: 'gone', movedTo: movedTo(root, file, base) });
  const theirs = textOf(bytes);
  if (!isReadable(bytes)) return setAside({ state: 'not UTF-8', text: theirs });

  const parts = merge(base, asEdited(text).replaceAll('\0', ''), theirs);
  if (parts.some((part) => typeof part !== 'string')) return setAside({ state: 'conflict', theirs, parts });
  const merged = parts.join('');
  tryToKeep(root, file, bytes);
  if (merged === theirs) return { state: 'saved', text: merged };

  const before = String(bytes);
  const after = asSaved(merged, before);
  if (Buffer.byteLength(after) > maxFileMegabytes * 2 ** 20) throw new Refusal(tooLong);
  saveEdits(root, [{ file, before, after }]);
  tryToKeep(root, file, Buffer.from(merged === text ? after : text), { source: 'typed', writer, edit });
  tryToKeep(root, file, Buffer.from(after), { source: 'merged' });
  return { state: 'saved', text: merged };
}

/** An editor that never heard the answer to a save sends those edits again, and they mustn't be merged twice. */
function withoutSaved(root: string, typing: Typing): { base: string; text: string } {
  const { file, writer, text } = typing;
  try {
    const saved = listVersions(root, file).find((each) => each.source === 'typed' && each.writer === writer);
    if (!saved || saved.edit! <= typing.baseEdit) return typing;
    return { text, base: saved.edit! >= typing.edit ? text : textOf(readVersion(root, file, saved.id)) };
  } catch {
    return typing;
  }
}

/** The page that a missing file has most likely become: one that was formerly it, or that has its text or its name. */
function movedTo(root: string, file: string, text?: string): string | undefined {
  if (!pageExtension.test(file)) return undefined;
  const [id, tidied] = [idOf(file), text && tidy(text)];
  const pages = readCampaign(root).pages.filter((page) => isContent(root, page.file));
  const alike = pages.filter((page) => page.file.split('/')[1] === file.split('/')[1]);
  const found =
    alike.find((page) => page.id === id || page.fields.formerly.map(slug).includes(id)) ??
    pages.find((page) => page.text === tidied);
  return found?.file;
}

/** Makes a file that has gone again, with this text. */
export function putBack(root: string, file: string, text: string): void {
  if (!readBytes(root, file)) createFile(root, file, text);
}

/** Saves a file again as UTF-8. Its old bytes stay in its history. */
export function convertToUtf8(root: string, file: string): void {
  const bytes = readBytes(root, file);
  if (!bytes || isReadable(bytes)) return;
  keepVersion(root, file, bytes);
  saveEdits(root, [{ file, before: String(bytes), after: decode(bytes) }]);
}
