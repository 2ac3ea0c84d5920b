import { readFileSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { problem, type Place, type Problem } from '../base/problems.ts';
import { isByProduct } from './stray-files.ts';

export const maxFileMegabytes = 5;

export function startOf(file: string): Place {
  return { file, line: 1, column: 1 };
}

/** Whether `path` is `folder` or lies in it. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Every file under a folder of the campaign, in a fixed order. It follows no link out of the campaign. */
export function listFiles(root: string, top: string): { files: string[]; problems: Problem[] } {
  const files: string[] = [];
  const problems: Problem[] = [];
  if (!statSync(join(root, top), { throwIfNoEntry: false })?.isDirectory()) return { files, problems };
  const realRoot = realpathSync(root);

  const follow = (file: string, folder: string): 'file' | 'folder' | undefined => {
    const stats = statSync(join(root, file), { throwIfNoEntry: false });
    const target = stats && realpathSync(join(root, file));
    if (target && isWithin(realRoot, target) && !isWithin(target, realpathSync(join(root, folder)))) {
      return stats.isDirectory() ? 'folder' : 'file';
    }
    const message = 'This is a link to something missing, outside the campaign folder, or around itself.';
    problems.push(problem(startOf(file), message, 'Put a copy here in its place.'));
    return undefined;
  };

  const walk = (folder: string): void => {
    const entries = readdirSync(join(root, folder), { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (isByProduct(entry.name) || entry.name === 'node_modules') continue;
      const file = `${folder}/${entry.name}`;
      try {
        const kind = entry.isSymbolicLink() ? follow(file, folder) : entry.isDirectory() ? 'folder' : 'file';
        if (kind === 'folder') walk(file);
        else if (kind === 'file') files.push(file);
      } catch (error) {
        problems.push(unreadable(file, error));
      }
    }
  };
  walk(top);
  return { files, problems };
}

function unreadable(file: string, error: unknown): Problem {
  const cause = (error as NodeJS.ErrnoException).code ?? String(error);
  return problem(
    startOf(file),
    `This can't be opened (${cause}).`,
    'Check that it is there and that you may read it.',
  );
}

/** Something that changes whenever the file does. */
export function stampOf(root: string, file: string): string {
  const stats = statSync(join(root, file), { throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
}

/** Keeps what `read` makes of each file until that file changes, as the live preview asks again after every save. */
export function untilChanged<Value>(read: (root: string, file: string) => Promise<Value>): typeof read {
  const known = new Map<string, { stamp: string; value: Value }>();
  return async (root, file) => {
    const [path, stamp] = [join(root, file), stampOf(root, file)];
    if (known.get(path)?.stamp !== stamp) known.set(path, { stamp, value: await read(root, file) });
    return known.get(path)!.value;
  };
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

export function readTextFile(root: string, file: string): string | Problem {
  const notUtf8 = problem(
    startOf(file),
    'This file is not saved as UTF-8.',
    'Open it in your editor, choose "Save as", and set the encoding to UTF-8.',
  );
  try {
    const stats = statSync(join(root, file));
    if (!stats.isFile() || stats.size > maxFileMegabytes * 2 ** 20) {
      const message = `This is not a text file of at most ${maxFileMegabytes} MB.`;
      return problem(startOf(file), message, 'Split it into several pages.');
    }
    const text = utf8.decode(readFileSync(join(root, file)));
    return text.includes('\0') ? notUtf8 : text;
  } catch (error) {
    return error instanceof TypeError ? notUtf8 : unreadable(file, error);
  }
}

/**
 * Text with one kind of line end, composed accents, and no byte order mark or other noncharacter. A no-break space
 * after the mark of a heading, quote or list item is a slip of the keyboard, and would undo the mark.
 */
export function tidy(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[\uFEFF\uFDD0-\uFDEF]/g, '')
    .replace(/\u00A0(?<=^[ \t>]{0,40}(?:#{1,6}|[-*+>]|\d{1,9}[.)])\u00A0)/gm, ' ')
    .normalize('NFC');
}

/** A file's name as it is compared, since disks differ over case and accents. */
export function foldFile(file: string): string {
  return file.normalize('NFC').toLowerCase();
}
