import type { SiteFile } from '../edition/site-file.ts';
import { formatFiles } from '../formats/files.ts';
import { searchFiles } from '../search/files.ts';
import type { Job } from './astro/press.ts';
import { vetContents } from './out-folder.ts';
import { replaceFolder } from './replace-folder.ts';
import type { Sources } from './sources.ts';
import { writeSite, type Progress } from './write-site.ts';

/**
 * What a build asks of Astro: the whole site, swapped into `out` once it is complete. Pagefind and the bundler each
 * take much memory, so they take turns: while Pagefind works, Astro is loaded and the plain texts are written.
 */
export async function siteJob(out: string, sources: Sources, progress?: Progress): Promise<Job> {
  const { edition } = sources;
  const indexing = searchFiles(edition);
  // A failure is reported where the files are awaited.
  indexing.catch(() => {});

  const made: SiteFile[] = [];
  return {
    edition,
    async prepare() {
      for (const file of await formatFiles(edition)) {
        const content = await file.content();
        made.push({ address: file.address, content: async () => content });
      }
      for (const file of await indexing) made.push(file);
    },
    run: (press) =>
      replaceFolder(out, {
        vet: vetContents,
        fill: (folder) => writeSite(folder, { sources, press, made }, progress),
      }),
  };
}
