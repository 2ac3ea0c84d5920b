import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { rename } from '../../base/rename.ts';
import { unsynced } from '../../base/synced.ts';
import type { Edition } from '../model.ts';
import type { SiteFile } from '../site-file.ts';
import type { MediaFile } from './model.ts';

/** The edition's pictures and downloads, and any `others`. Costly ones are kept in `cacheFolder`, if one is given. */
export async function mediaFiles(
  edition: Edition,
  cacheFolder?: string,
  others: MediaFile[] = [],
): Promise<SiteFile[]> {
  const files = [
    ...edition.assets.flatMap(({ asset }) => asset.files),
    ...edition.pages.flatMap(({ image }) => image?.asset?.thumbnail ?? []),
    ...edition.look.files,
    ...others,
  ];
  const distinct = new Map(files.map((file) => [file.address, file]));
  const folder = cacheFolder && unsynced(cacheFolder);
  // Each is named by its content.
  return [...distinct.values()].map((file) => ({
    ...(file.costly && folder ? cached(file, folder) : file),
    madeFrom: file.address,
  }));
}

function cached(file: SiteFile, folder: string): SiteFile {
  const path = join(folder, file.address.split('/').slice(2).join('-'));
  return {
    address: file.address,
    async content() {
      if (existsSync(path)) return readFile(path);
      const content = await file.content();
      // Renamed into place, so that a killed build leaves no half picture for the next.
      const unfinished = `${path}.${randomUUID()}`;
      await mkdir(folder, { recursive: true });
      await writeFile(unfinished, content);
      rename(unfinished, path);
      return content;
    },
  };
}
