import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { filesIn } from '../../base/folders.ts';
import { withScratch } from '../scratch.ts';
import type { ReaderSite } from '../seal/index.ts';
import { startFiles } from '../site-files.ts';
import type { StartedBuild } from '../start-build.ts';

/** Lends `work` the site of each reader whose edition needs a bundle of its own. `run` makes one ordinary site. */
export function withSitesApart(
  { root, progress, readers }: StartedBuild,
  run: (build: StartedBuild) => Promise<void>,
  work: (sites: ReaderSite[]) => Promise<void>,
): Promise<void> {
  if (readers.apart.length === 0) return work([]);
  return withScratch(tmpdir(), async (scratch) => {
    const sites: ReaderSite[] = [];
    for (const [index, { reader, sources }] of readers.apart.entries()) {
      const out = join(scratch, String(index));
      await run({
        root,
        out,
        progress,
        sources,
        files: startFiles(sources),
        readers: { apart: [], sharing: [] },
      });
      const paths = filesIn(out).map((file) => [file, join(out, file)] as const);
      sites.push({ reader, edition: sources.edition, files: new Map(paths) });
    }
    await work(sites);
  });
}
