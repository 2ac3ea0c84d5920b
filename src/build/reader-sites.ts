import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { filesIn } from '../base/folders.ts';
import { withScratch } from './scratch.ts';
import type { ReaderSite } from './seal/index.ts';
import { siteFiles } from './site-files.ts';
import type { StartedBuild } from './start-build.ts';

/** Lends `work` the ordinary, finished site of each reader who has a key. `run` makes one site. */
export function withReaderSites(
  { root, progress, sources, sealing }: StartedBuild,
  run: (build: StartedBuild) => Promise<void>,
  work: (sites: ReaderSite[]) => Promise<void>,
): Promise<void> {
  if (!sealing) return work([]);
  return withScratch(tmpdir(), async (scratch) => {
    const sites: ReaderSite[] = [];
    for (const [index, { name }] of sealing.readers.entries()) {
      const [own, out] = [{ ...sources, ...(await sources.forReader(name)) }, join(scratch, String(index))];
      const files = siteFiles(own).all();
      void Promise.allSettled(files);
      await run({ root, out, progress, sources: own, files });
      const paths = filesIn(out).map((file) => [file, join(out, file)] as const);
      sites.push({ reader: name, edition: own.edition, files: new Map(paths) });
    }
    await work(sites);
  });
}
