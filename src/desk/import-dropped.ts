import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { lookup } from 'mrmime';
import type { PageKind } from '../base/kinds.ts';
import { Refusal } from '../base/problems.ts';
import { findHidden } from '../campaign/dialect/hidden.ts';
import { isByProduct } from '../campaign/stray-files.ts';
import { readPage } from '../campaign/page-file.ts';
import { importFiles, type ImportOptions, type Outcome } from '../import/index.ts';

/** A file from the browser, with its path from the top of what was dropped. */
export interface Dropped {
  path: string;
  file: Blob;
}

interface FoundPage {
  kind: PageKind;
  file: string;
  title: string;
  /** What made the whole page secret, if it is. */
  secretFor?: string;
  /** The start of each secret and comment in it. */
  hidden: string[];
}

export type ImportSummary = Omit<Outcome, 'files'> & { pages: FoundPage[] };

/** Imports files from a temporary folder, which is never served and is gone afterwards. */
export async function importDropped(dropped: Dropped[], options: ImportOptions): Promise<ImportSummary> {
  const folder = await mkdtemp(join(tmpdir(), 'questcrier-import-'));
  try {
    for (const each of dropped) await put(folder, each);
    // Import reads a loose file of an unknown kind as text, so pictures and the like are left for pages to find.
    const named = (await readdir(folder, { withFileTypes: true })).filter(
      (entry) =>
        entry.isDirectory() ||
        !(isByProduct(entry.name) || /^(image|audio|video|font)\/|css|script/.test(lookup(entry.name) ?? '')),
    );
    const { files, failures, ...rest } = await importFiles(
      named.map(({ name }) => join(folder, name)),
      options,
    );
    const pages = files.map(({ kind, file, text, secretFor }): FoundPage => {
      const { fields, bodyStart } = readPage(kind, file, text).page;
      const hidden = findHidden(text, bodyStart, () => {}).map(({ innerStart, innerEnd }) => {
        const words = text.slice(innerStart, innerEnd).replace(/\s+/g, ' ').trim();
        return words.length > 120 ? `${words.slice(0, 120).toWellFormed()}…` : words;
      });
      return {
        kind,
        file,
        title: fields.title,
        secretFor: secretFor ?? (fields.secret ? 'its fields' : undefined),
        hidden,
      };
    });
    return { ...rest, pages, failures: failures.map(({ name, message }) => ({ name, message })) };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function put(folder: string, { path, file }: Dropped): Promise<void> {
  const names = path.split('/');
  if (names.some((name) => /^[. ]*$|[\\\0]/.test(name)))
    throw new Refusal(`"${path}" is no name for a file. Rename it, and try again.`);
  const target = join(folder, ...names);
  try {
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, new Uint8Array(await file.arrayBuffer()), { flag: 'wx' });
  } catch (error) {
    if (!['EEXIST', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    throw new Refusal(`Two of these are called "${path}". Import them one after the other.`);
  }
}
