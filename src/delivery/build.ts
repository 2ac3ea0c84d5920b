import type { Edition } from '../edition/index.ts';
import { runAstro } from './astro/run.ts';
import { vetContents, vetPlace } from './out-folder.ts';
import { replaceFolder } from './replace-folder.ts';
import { readSources } from './sources.ts';
import { writeSite, type Progress } from './write-site.ts';

interface Build {
  /** Absolute paths, both. */
  root: string;
  out: string;
  progress?: Progress;
}

/** Makes the players' site in `out`. Whatever stops it, the site that was there stays as it was. */
export async function build({ root, out, progress }: Build): Promise<Edition> {
  vetPlace(out, root);
  progress?.('Reading the campaign');
  const sources = await readSources(root, 'players');
  const { edition } = sources;
  progress?.('Setting the type');
  await replaceFolder(out, {
    vet: vetContents,
    fill: (folder) => runAstro({ edition, run: (press) => writeSite(folder, sources, press, progress) }),
  });
  return edition;
}
