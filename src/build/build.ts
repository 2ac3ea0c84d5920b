import type { Edition } from '../edition/index.ts';
import { startBuild, type Build } from './start-build.ts';

/** Makes the players' site in `out`. Whatever stops it, the site that was there stays as it was. */
export async function build(asked: Build): Promise<Edition> {
  const started = await startBuild(asked);
  const { withAstroProject } = await import('./astro/project.ts');
  await withAstroProject({ build: started }, async (config) => (await import('astro')).build(config));
  return started.sources.edition;
}
