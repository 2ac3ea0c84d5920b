import pLimit from 'p-limit';
import { mediaFiles } from '../edition/media/files.ts';
import type { SiteFile } from '../edition/site-file.ts';
import { fileNameOf } from './addresses.ts';
import type { Press } from './astro/press.ts';
import { writeCatalogue, type CatalogueEntry } from './catalogue.ts';
import { writeOffline } from './offline/index.ts';
import { copyPublic } from './public.ts';
import { Scribe } from './scribe.ts';
import type { Sources } from './sources.ts';

/** Told what a build is doing, and how far it has got where that can be counted. */
export type Progress = (step: string, done?: number, total?: number) => void;

/** Enough to keep sharp and the disk busy while the next page is printed. */
const filesAtOnce = 16;

/** Writes the whole site into `folder`: its pictures and pages, and the files that are already `made`. */
export async function writeSite(
  folder: string,
  { sources, press, made }: { sources: Sources; press: Press; made: SiteFile[] },
  progress?: Progress,
): Promise<void> {
  const { edition, publicFiles, pictureCache } = sources;
  await press.load(edition);
  const files = [
    ...(await mediaFiles(edition, pictureCache)),
    ...made,
    ...press.assets(),
    ...(await press.pages()),
  ];
  const written = await writeFiles(folder, files, (done) => progress?.('Printing', done, files.length));

  progress?.('Cataloguing');
  await copyPublic(publicFiles, folder);
  const listed = await writeOffline(folder, edition, written);
  await writeCatalogue(folder, edition, listed);
}

async function writeFiles(
  folder: string,
  files: SiteFile[],
  count: (done: number) => void,
): Promise<CatalogueEntry[]> {
  const limit = pLimit(filesAtOnce);
  const scribe = new Scribe(folder);
  let done = 0;
  const write = async (file: SiteFile): Promise<CatalogueEntry> => {
    const entry = await scribe.write(fileNameOf(file.address), await file.content());
    count(++done);
    return entry;
  };
  const jobs = files.map((file) => limit(write, file));
  // Nothing may still be writing when a failure is reported.
  await Promise.allSettled(jobs);
  await scribe.dismiss();
  return Promise.all(jobs);
}
