import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileNameOf } from '../../base/address.ts';
import type { Address } from '../../edition/index.ts';
import type { SiteFile } from '../../edition/site-file.ts';
import { addressesOf } from '../../edition/site-map.ts';
import { finishPages } from '../finish-pages.ts';
import { writeFiles } from '../finish-site.ts';
import type { FinishedSite, ReaderSite } from '../seal/index.ts';
import type { SharingReader } from './plan.ts';

/** A folder with those files of one reader's site that can't be taken from everyone's. */
export interface Overlay extends SharingReader {
  /** Writes the files other than pages. */
  writeFiles(everyones: SiteFile[]): Promise<void>;
  writePage(address: Address, html: Uint8Array): void;
  /** The reader's whole site. `everyones` are as given before. */
  finish(site: FinishedSite, everyones: SiteFile[]): Promise<ReaderSite>;
}

export function overlayIn(folder: string, sharing: SharingReader): Overlay {
  const { reader, sources, alike } = sharing;
  const written: string[] = [];
  const pages: string[] = [];
  let files: SiteFile[] = [];
  return {
    ...sharing,
    async writeFiles(everyones) {
      const shared = new Map(everyones.map(({ address, madeFrom }) => [address, madeFrom]));
      files = (await Promise.all(sharing.files)).flat();
      const own = files.filter(({ address, madeFrom }) => !madeFrom || !alike(madeFrom, shared.get(address)));
      for (const { path } of await writeFiles(folder, [Promise.resolve(own)])) written.push(path);
    },
    writePage(address, html) {
      const name = fileNameOf(address);
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), html);
      pages.push(name);
    },
    async finish(site, everyones) {
      await finishPages(folder, pages);
      const namesOf = ({ edition }: typeof sources, listed: SiteFile[]): Set<string> =>
        new Set([...addressesOf(edition), ...listed.map(({ address }) => address)].map(fileNameOf));
      const gone = namesOf(site.sources, everyones).difference(namesOf(sources, files));
      const kept = site.known.filter(({ path }) => !gone.has(path)).map(({ path }) => path);
      // A file in `public/` takes the place of one of ours, as it has in everyone's folder.
      const own = [...written, ...pages].filter((name) => !sources.publicFiles.has(name));
      const within = (place: string) => (name: string) => [name, join(place, name)] as const;
      return {
        reader,
        edition: sources.edition,
        files: new Map([...kept.map(within(site.folder)), ...own.map(within(folder))]),
      };
    },
  };
}
