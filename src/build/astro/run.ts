import { realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroUserConfig } from 'astro';
import { withScratch } from '../scratch.ts';
import type { Job } from './press.ts';

const packageFolder = new URL('../../../', import.meta.url);

/**
 * Runs Astro on our own package, with all that it writes in a temporary folder that no other run shares. Astro
 * sees nothing of the campaign but the edition.
 */
export async function runAstro(job: Job): Promise<void> {
  process.env['ASTRO_TELEMETRY_DISABLED'] = '1';
  process.env['NODE_ENV'] = 'production';
  const { build } = await import('astro');
  const config: { siteConfig(job: Job): AstroUserConfig } = await import(
    new URL('astro.config.mjs', packageFolder).href
  );

  const start = process.cwd();
  let done = Promise.resolve();
  // Astro would log a job's failure as a fault of its own, so it only gets to hear that the job is over.
  const site = config.siteConfig({ ...job, run: (press) => (done = job.run(press)).catch(() => {}) });

  await withScratch(realpathSync(tmpdir()), async (work) => {
    // Astro keeps its server bundle under the current directory.
    process.chdir(work);
    // There are no content collections, so there are no types to generate for them.
    const options = { devOutput: false, sync: false };
    await build(
      {
        ...site,
        configFile: false,
        logLevel: 'silent',
        mode: job.edition ? 'production' : 'development',
        root: fileURLToPath(packageFolder),
        outDir: join(work, 'bundle'),
        cacheDir: join(work, 'cache'),
        vite: { ...site.vite, cacheDir: join(work, 'cache') },
      },
      options,
    ).finally(() => process.chdir(start));
  });
  await done;
}
