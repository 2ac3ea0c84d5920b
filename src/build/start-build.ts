import type { SiteFile } from '../edition/site-file.ts';
import { checkPlace } from './out-folder.ts';
import type { ReaderSite } from './seal/index.ts';
import { planSealing, type Sealing } from './seal/plan.ts';
import { siteFiles } from './site-files.ts';
import { readSources, type FolderSources } from './sources.ts';

export interface Build {
  /** The campaign's folder and the site's, as absolute paths. */
  root: string;
  out: string;
  /** Told what the build is doing, and how many pages it has made. */
  progress?(step: string, done?: number): void;
}

export interface StartedBuild extends Build {
  sources: FolderSources;
  /** The files other than pages, in groups that become ready at different times. */
  files: Promise<SiteFile[]>[];
  /** Set if the campaign is private or has readers. */
  sealing?: Sealing;
  /** Those readers' sites, once they are made. */
  readerSites?: ReaderSite[];
}

/** All that a build does before Astro. Pagefind is then at work in a process of its own while Astro loads. */
export async function startBuild(build: Build): Promise<StartedBuild> {
  checkPlace(build.out, build.root);
  build.progress?.('Reading the campaign');
  const sources = await readSources(build.root, 'players');
  const sealing = planSealing(build.root, sources);
  build.progress?.('Setting the type');
  const files = siteFiles(sources).all();
  // A failure is reported when the files are written.
  void Promise.allSettled(files);
  return { ...build, sources, files, sealing };
}
