import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { Refusal } from '../../base/problems.ts';
import * as routes from '../../base/routes.ts';
import type { SiteData } from '../../edition/site-data.ts';
import { pagesOf, routeNames } from '../../edition/site-map.ts';
import type { MadeFile } from '../catalogue.ts';
import { finishSite, writeFiles } from '../finish-site.ts';
import { checkContents } from '../out-folder.ts';
import { replaceFolder } from '../replace-folder.ts';
import { startBuild, type StartedBuild } from '../start-build.ts';
import { summary } from '../summary.ts';
import { astroRoute } from './routes.ts';

/** Astro's hooks for a build. Astro makes the pages in a folder of its own, which is finished and swapped in. */
export function siteBuild(data: SiteData, given?: StartedBuild): AstroIntegration {
  let build: StartedBuild;
  let folder: string;
  let files: MadeFile[];
  let pages = 0;
  return {
    name: 'questcrier:build',
    hooks: {
      async 'astro:config:setup'({ config, injectRoute, updateConfig }) {
        build =
          given ??
          (await startBuild({
            root: fileURLToPath(config.root),
            out: resolve(fileURLToPath(config.outDir)),
          }));
        if (build.sealing && !build.readerSites)
          throw new Refusal('A site with readers is made by "npx questcrier build".');
        data.edition = build.sources.edition;
        data.pageMade = () => build.progress?.('Printing', ++pages);
        for (const name of routeNames) {
          // Astro would make a page of any route that has no parts to fill in.
          if (routes[name].includes('[') || pagesOf(name, data.edition).length > 0)
            injectRoute(astroRoute(name, config));
        }
        const outDir = new URL('.astro/site/', config.root);
        folder = fileURLToPath(outDir);
        // Some pages are made while others are being written.
        updateConfig({ outDir, build: { concurrency: 4 }, vite: { build: { emptyOutDir: false } } });
      },
      // Pagefind and the bundler each take much memory, so all other files are written before bundling starts.
      async 'astro:build:start'() {
        rmSync(folder, { recursive: true, force: true });
        files = await writeFiles(folder, build.files);
      },
      async 'astro:build:done'({ logger }) {
        const { sources, out, progress, sealing, readerSites = [] } = build;
        progress?.('Cataloguing');
        await replaceFolder(out, {
          check: checkContents,
          async fill(staging) {
            const known = await finishSite(staging, folder, files, sources);
            if (!sealing) return;
            progress?.('Sealing');
            const { sealSite } = await import('../seal/index.ts');
            await sealSite({ folder: staging, known, sources }, readerSites, sealing);
          },
        });
        logger.info(summary(sources.edition, out, build.root));
      },
    },
  };
}
