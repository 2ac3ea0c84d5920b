import { Refusal } from '../base/problems.ts';
import type { Edition } from '../edition/index.ts';
import { tryComponents } from './components/trial.ts';
import { withSitesApart } from './readers/apart.ts';
import { startBuild, type Build, type StartedBuild } from './start-build.ts';

/** Makes the players' site in `out`. Whatever stops it, the site that was there stays as it was. */
export async function build(asked: Build): Promise<Edition> {
  const started = await startBuild(asked);
  await withSitesApart(started, runAstro, (sitesApart) => runAstro({ ...started, sitesApart }));
  return started.sources.edition;
}

async function runAstro(started: StartedBuild): Promise<void> {
  const { root } = started;
  const [{ buildWithAstro }, { siteBuild }] = await Promise.all([
    import('./astro/project.ts'),
    import('./astro/site-build.ts'),
  ]);
  await buildWithAstro({ root, job: (data) => siteBuild(data, started) }).catch(async (error: unknown) => {
    for (const { sources } of error instanceof Refusal ? [] : [started, ...started.readers.sharing]) {
      const problems = await tryComponents(root, sources.edition);
      if (problems.length > 0) throw new Refusal('A component needs putting right.', problems);
    }
    throw error;
  });
}
