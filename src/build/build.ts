import type { Edition } from '../edition/index.ts';
import { withAstroProject } from './astro/project.ts';
import type { Progress } from './astro/site-build.ts';
import { vetPlace } from './out-folder.ts';
import { readSources } from './sources.ts';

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
  await withAstroProject({ build: { sources, out, progress } }, async (config) =>
    (await import('astro')).build(config),
  );
  return sources.edition;
}
