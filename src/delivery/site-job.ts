import { searchFiles } from '../search/files.ts';
import type { Job } from './astro/press.ts';
import { vetContents } from './out-folder.ts';
import { replaceFolder } from './replace-folder.ts';
import type { Sources } from './sources.ts';
import { writeSite, type Progress } from './write-site.ts';

/** What a build asks of Astro: the whole site, swapped into `out` once it is complete. */
export function siteJob(out: string, sources: Sources, progress?: Progress): Job {
  const indexing = searchFiles(sources.edition);
  return {
    edition: sources.edition,
    // Pagefind and the bundler each take much memory, so they take turns.
    ready: indexing.catch(() => {}),
    async run(press) {
      const index = await indexing;
      const fill = (folder: string): Promise<void> => writeSite(folder, { sources, press, index }, progress);
      await replaceFolder(out, { vet: vetContents, fill });
    },
  };
}
