import type { Edition } from '../edition/index.ts';
import { runAstro } from './astro/run.ts';
import { vetPlace } from './out-folder.ts';
import { siteJob } from './site-job.ts';
import { readSources } from './sources.ts';
import type { Progress } from './write-site.ts';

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
  progress?.('Setting the type');
  await runAstro(await siteJob(out, sources, progress));
  return sources.edition;
}
