import { differences, type Differences } from '../../edition/differences.ts';
import type { Edition } from '../../edition/index.ts';
import type { SiteFile } from '../../edition/site-file.ts';
import { routesOf } from '../../edition/site-map.ts';
import { startFiles } from '../site-files.ts';
import type { FolderSources, Sources } from '../sources.ts';

export interface ReaderSources {
  reader: string;
  sources: Sources;
}

/** A reader whose site is everyone's, with whatever differs made again. */
export interface SharingReader extends ReaderSources, Differences {
  files: Promise<SiteFile[]>[];
}

export interface Readers {
  sharing: SharingReader[];
  /** Those whose text needs code that everyone's doesn't, which in a shared bundle would be a trace of it. */
  apart: ReaderSources[];
}

function codeOf(edition: Edition): string {
  return [...routesOf(edition), ...new Set(edition.components.map(({ name }) => name).sort())].join();
}

/** Makes each of these readers' editions, and starts on its files. Those of everyone's must have been started. */
export async function planReaders(everyones: FolderSources, names: string[]): Promise<Readers> {
  const readers: Readers = { sharing: [], apart: [] };
  for (const reader of names) {
    const sources = await everyones.forReader(reader);
    if (codeOf(sources.edition) !== codeOf(everyones.edition)) readers.apart.push({ reader, sources });
    else {
      const files = startFiles(sources, everyones.edition);
      readers.sharing.push({ reader, sources, files, ...differences(sources.edition, everyones.edition) });
    }
  }
  return readers;
}
