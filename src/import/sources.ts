import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { isWithin, listFiles } from '../campaign/files.ts';
import { strayCopy } from '../campaign/stray-files.ts';
import { Refusal } from '../base/problems.ts';
import { naturally } from '../edition/pages/order.ts';
import { limits } from './limits.ts';
import type { Format, Source } from './manuscript.ts';
import { rolesIn, type Role } from './site-generators.ts';

/** A file that was not imported, by its name, and why. */
export interface Failure {
  name: string;
  message: string;
  path?: string;
}

export interface Sources {
  sources: Source[];
  /** The paths of the other files in the folders, such as pictures. */
  others: string[];
  failures: Failure[];
  /** The names of conflict copies and backups, which may show what has since been made secret. */
  copies: string[];
  /** How many files are a site generator's templates or output. */
  machinery: number;
}

const formats: [RegExp, Format][] = [
  [/^\.(?:txt|text|asc)$/, 'text'],
  [/^\.[sx]?html?$/, 'html'],
  [/^\.docx$/, 'word'],
  [/^\.(?:mdx?|markdown)$/, 'markdown'],
];

const remedies: [RegExp, string][] = [
  [/^\.(?:doc|rtf|odt|pages|wpd|wps|docm)$/, 'Open it in your word processor and save it as .docx.'],
  [/^\.pdf$/, 'Open it in Word and save it as .docx, or copy its text into a .txt file.'],
  [/^\.(?:zip|gz|tgz|tar|7z|rar)$/, 'Unpack it, and import the folder.'],
  [/^\.(?:mht|mhtml|webarchive)$/, 'Open it in your browser and save it as a web page (.html).'],
];

/** The files to import. One that is named outright and has no ending that we know is tried as plain text. */
export function findSources(paths: string[], root: string): Sources {
  const found: Sources = { sources: [], others: [], failures: [], copies: [], machinery: 0 };
  const seen = new Set<string>();
  const home = existsSync(root) ? realpathSync(root) : resolve(root);
  const isOurs = (path: string): boolean =>
    ['content', 'dist'].some((own) => isWithin(join(home, own), path));

  const add = (path: string, name: string, folder: string, role: Role | 'named' | 'copy'): void => {
    if (seen.has(path)) return;
    seen.add(path);
    const ending = extname(path).toLowerCase();
    const remedy = remedies.find(([endings]) => endings.test(ending))?.[1];
    const format =
      formats.find(([endings]) => endings.test(ending))?.[1] ??
      (role === 'named' && !remedy ? 'text' : undefined);
    if (role === 'copy') return void (format && found.copies.push(name));
    if (role === 'machinery' && format) found.machinery++;
    else if (format && statSync(path).isFile())
      found.sources.push({ path, name, folder, format, isUnpublished: role === 'unpublished' });
    else found.others.push(path);
    if (remedy) found.failures.push({ name, path, message: `Import can't read ${ending} files. ${remedy}` });
  };

  for (const typed of paths) {
    const path = existsSync(typed) ? realpathSync(typed) : undefined;
    if (!path) found.failures.push({ name: typed, message: 'There is no such file or folder.' });
    else if (isOurs(path))
      found.failures.push({ name: typed, message: 'It is part of this campaign. Move it out first.' });
    else if (!statSync(path).isDirectory())
      add(path, basename(path), dirname(path), strayCopy(dirname(path), basename(path)) ? 'copy' : 'named');
    else {
      const { files, problems } = listFiles(path, '.');
      const nameOf = (file: string): string => basename(path) + file.slice(1);
      const inside = files.map((file) => file.slice(2)).sort(naturally);
      const roleOf = rolesIn(path, inside);
      for (const file of inside.filter((each) => !isOurs(join(path, each))))
        add(join(path, file), nameOf(`./${file}`), path, strayCopy(path, file) ? 'copy' : roleOf(file));
      for (const { file, message } of problems) found.failures.push({ name: nameOf(file), message });
    }
  }
  if (found.sources.length > limits.files) {
    throw new Refusal(
      `That is ${found.sources.length} files, and the most at one time is ${limits.files}. Import a folder at a time.`,
    );
  }
  if (found.sources.length + found.failures.length + found.copies.length === 0) {
    throw new Refusal('There is nothing there to import. Import reads .txt, .html, .docx and .md files.');
  }
  return found;
}
