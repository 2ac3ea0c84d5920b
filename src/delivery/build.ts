import { loadEdition, type Edition } from '../edition/index.ts';
import { runAstro } from './astro/run.ts';
import { replaceFolder } from './replace-folder.ts';
import { writeSite } from './write-site.ts';

interface Build {
  /** Absolute paths, both. */
  root: string;
  out: string;
}

/** Makes the players' site in `out`. Whatever stops it, the site that was there stays as it was. */
export async function build({ root, out }: Build): Promise<Edition> {
  const edition = await loadEdition(root);
  await replaceFolder(out, {
    vet() {},
    fill: (folder) => runAstro({ edition, run: (press) => writeSite(folder, { root, edition, press }) }),
  });
  return edition;
}
