import { Refusal } from '../base/problems.ts';
import type { Edition } from '../edition/index.ts';
import { tryComponents } from './components/trial.ts';
import { withReaderSites } from './reader-sites.ts';
import { startBuild, type Build, type StartedBuild } from './start-build.ts';

/** Makes the players' site in `out`. Whatever stops it, the site that was there stays as it was. */
export async function build(asked: Build): Promise<Edition> {
  const started = await startBuild(asked);
  await withReaderSites(started, runAstro, (readerSites) => runAstro({ ...started, readerSites }));
  return started.sources.edition;
}

async function runAstro(started: StartedBuild): Promise<void> {
  const { root } = started;
  const [{ buildWithAstro }, { siteBuild }] = await Promise.all([
    import('./astro/project.ts'),
    import('./astro/site-build.ts'),
  ]);
  await buildWithAstro({ root, job: (data) => siteBuild(data, started) }).catch(async (error: unknown) => {
    const problems = error instanceof Refusal ? [] : await tryComponents(root, started.sources.edition);
    throw problems.length > 0 ? new Refusal('A component needs putting right.', problems) : error;
  });
}
