import type { SiteFile } from '../edition/site-file.ts';
import { checkPlace } from './out-folder.ts';
import { planReaders, type Readers } from './readers/plan.ts';
import type { ReaderSite } from './seal/index.ts';
import { planSealing, type Sealing } from './seal/plan.ts';
import { startFiles } from './site-files.ts';
import { readSources, type Sources } from './sources.ts';

export interface Build {
  /** The campaign's folder and the site's, as absolute paths. */
  root: string;
  out: string;
  /** Told what the build is doing, and how many pages it has made. */
  progress?(step: string, done?: number): void;
}

export interface StartedBuild extends Build {
  sources: Sources;
  /** The files other than pages, in groups that become ready at different times. */
  files: Promise<SiteFile[]>[];
  /** Set if the campaign is private or has readers. */
  sealing?: Sealing;
  readers: Readers;
  /** The sites of those readers who are apart, once they are made. */
  sitesApart?: ReaderSite[];
}

/** All that a build does before Astro. Pagefind is then at work in a process of its own while Astro loads. */
export async function startBuild(build: Build): Promise<StartedBuild> {
  checkPlace(build.out, build.root);
  build.progress?.('Reading the campaign');
  const sources = await readSources(build.root, 'players');
  const sealing = planSealing(build.root, sources);
  build.progress?.('Setting the type');
  const files = startFiles(sources);
  const readers = await planReaders(sources, sealing?.readers.map(({ name }) => name) ?? []);
  return { ...build, sources, files, sealing, readers };
}
