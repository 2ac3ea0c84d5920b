import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { AstroIntegration } from 'astro';
import { Refusal } from '../../base/problems.ts';
import type { SiteData } from '../../edition/site-data.ts';
import { routesOf } from '../../edition/site-map.ts';
import { finishSite } from '../finish-site.ts';
import { checkContents } from '../out-folder.ts';
import { printingBy, type TurnTo } from '../print/prerenderer.ts';
import { printSites, type Printed } from '../print/sites.ts';
import { laidOver } from '../readers/overlay.ts';
import { replaceFolder } from '../replace-folder.ts';
import { startBuild, type StartedBuild } from '../start-build.ts';
import { summary } from '../summary.ts';
import { compiledBodies } from './compiled-bodies.ts';
import { astroRoute } from './routes.ts';

/** Astro's hooks for a build. The site is made in a folder of Astro's, which is finished and swapped in. */
export function siteBuild(data: SiteData, given?: StartedBuild): AstroIntegration {
  let build: StartedBuild;
  let folder: string;
  let readersFolder: string;
  let printed: Printed;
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
        if (build.readers.apart.length > 0 && !build.sitesApart)
          throw new Refusal(
            'A site whose readers have components of their own is made by "npx questcrier build".',
          );
        data.edition = build.sources.edition;
        data.pageMade = () => build.progress?.('Printing', ++pages);
        data.compiled = compiledBodies(data.edition, build.readers.sharing);
        for (const name of routesOf(data.edition)) injectRoute(astroRoute(name, config, data.edition));
        const folderOf = (name: string): string => fileURLToPath(new URL(`.astro/${name}/`, config.root));
        [folder, readersFolder] = [folderOf('site'), folderOf('readers')];
        updateConfig({ outDir: pathToFileURL(folder) });
      },
      'astro:build:start'({ setPrerenderer, logger }) {
        async function print(turnTo: TurnTo): Promise<void> {
          printed = await printSites(build, turnTo, folder, readersFolder);
          logger.info(`Printed and wrote ${printed.files.length} files, in Astro's place.`);
        }
        setPrerenderer((astros) => printingBy(print, astros, data));
      },
      async 'astro:build:done'({ logger }) {
        const { sources, out, progress, sealing, sitesApart = [] } = build;
        progress?.('Cataloguing');
        await replaceFolder(out, {
          check: checkContents,
          async fill(staging) {
            const known = await finishSite(staging, folder, printed.files, sources);
            if (!sealing) return;
            progress?.('Sealing');
            const { sealSite } = await import('../seal/index.ts');
            const site = { folder: staging, known, sources };
            const sharing = printed.overlays.map((overlay) => laidOver(site, overlay));
            await sealSite(site, [...sitesApart, ...sharing], sealing);
          },
        }).finally(() => rmSync(readersFolder, { recursive: true, force: true }));
        logger.info(summary(sources.edition, out, build.root));
      },
    },
  };
}
