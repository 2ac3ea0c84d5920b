import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroConfig, AstroIntegration, AstroIntegrationLogger, ViteUserConfig } from 'astro';
import { vetPlace } from '../out-folder.ts';
import { siteJob } from '../site-job.ts';
import { readSources } from '../sources.ts';
import { summary } from '../summary.ts';
import { bodyModules } from './body-modules.ts';
import { ownModules } from './own-modules.ts';
import { makePress, type Job, type Press } from './press.ts';

/** Astro bundles the site's code, and the job then takes from it the pages that it wants. */
export function questcrier(given?: Job): AstroIntegration {
  let job: Job;
  let press: Press;
  return {
    name: 'questcrier',
    hooks: {
      async 'astro:config:setup'({ command, config, updateConfig, logger }) {
        if (command === 'dev') throw new Error('The live preview is `npm run dev`, or `questcrier dev`.');
        if (command !== 'build') return;
        const root = fileURLToPath(config.root);
        job = given ?? (await plainBuild(root, resolve(fileURLToPath(config.outDir)), logger));
        // Astro empties the folder that it bundles in, so that is never the site's own.
        if (!given) updateConfig({ outDir: new URL('.astro/bundle/', config.root) });
        updateConfig({ vite: viteConfig(job, config) });
        await job.prepare?.();
      },
      'astro:build:start'({ setPrerenderer }) {
        setPrerenderer((prerenderer, { outputDirectories }) => {
          press = makePress(prerenderer, fileURLToPath(outputDirectories.client));
          return { ...prerenderer, getStaticPaths: async () => ({ paths: [] }) };
        });
      },
      'astro:build:generated': () => job.run(press),
    },
  };
}

function viteConfig({ edition }: Job, { root, srcDir }: AstroConfig): ViteUserConfig {
  return {
    publicDir: false,
    plugins: [bodyModules(edition?.bodies ?? [], srcDir), ownModules()],
    // The hashes in scripts' names would otherwise depend on the current directory.
    build: { rolldownOptions: { cwd: fileURLToPath(root) } },
    experimental: {
      // Scripts find one another from where they are. Pages and styles are made relative when printed.
      renderBuiltUrl: (_file, { hostType, ssr }) =>
        hostType === 'js' && !ssr ? { relative: true } : undefined,
    },
  };
}

async function plainBuild(root: string, out: string, logger: AstroIntegrationLogger): Promise<Job> {
  vetPlace(out, root);
  const sources = await readSources(root, 'players');
  const job = await siteJob(out, sources);
  return {
    ...job,
    async run(press) {
      await job.run(press);
      logger.info(summary(sources.edition, out));
    },
  };
}
