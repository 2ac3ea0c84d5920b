import { join } from 'node:path';
import { fileNameOf } from '../../base/address.ts';
import type { SiteFile } from '../../edition/site-file.ts';
import { addressesOf } from '../../edition/site-map.ts';
import type { MadeFile } from '../catalogue.ts';
import type { FinishedSite, ReaderSite } from '../seal/index.ts';
import type { Sources } from '../sources.ts';
import type { ReaderSources, SharingReader } from './plan.ts';

/** A folder with those files of one reader's site that can't be taken from everyone's. */
export interface Overlay extends ReaderSources {
  folder: string;
  made: MadeFile[];
  /** The names of everyone's files that this reader's site is without. */
  gone: Set<string>;
}

/** The files other than pages that must be made for a reader, and the names of all that they don't get. */
export async function filesOf(
  reader: SharingReader,
  everyone: { sources: Sources; files: Promise<SiteFile[]>[] },
): Promise<{ own: SiteFile[]; gone: Set<string> }> {
  const [theirs, everyones] = [
    (await Promise.all(reader.files)).flat(),
    (await Promise.all(everyone.files)).flat(),
  ];
  const shared = new Map(everyones.map(({ address, madeFrom }) => [address, madeFrom]));
  const namesOf = ({ edition }: Sources, files: SiteFile[]): Set<string> =>
    new Set([...addressesOf(edition), ...files.map(({ address }) => address)].map(fileNameOf));
  return {
    own: theirs.filter(({ address, madeFrom }) => !madeFrom || !reader.alike(madeFrom, shared.get(address))),
    gone: namesOf(everyone.sources, everyones).difference(namesOf(reader.sources, theirs)),
  };
}

/** A reader's whole site: their overlay, and the rest from everyone's. */
export function laidOver(site: FinishedSite, { reader, sources, folder, made, gone }: Overlay): ReaderSite {
  const kept = site.known.filter(({ path }) => !gone.has(path));
  // A file in `public/` takes the place of one of ours, as it has in everyone's folder.
  const own = made.filter(({ path }) => !sources.publicFiles.has(path));
  const within = (place: string, files: MadeFile[]): [string, string][] =>
    files.map(({ path }) => [path, join(place, path)]);
  return {
    reader,
    edition: sources.edition,
    files: new Map([...within(site.folder, kept), ...within(folder, own)]),
  };
}
