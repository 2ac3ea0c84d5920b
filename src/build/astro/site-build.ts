import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { AstroIntegration } from 'astro';
import { Refusal } from '../../base/problems.ts';
import type { SiteData } from '../../edition/site-data.ts';
import type { SiteFile } from '../../edition/site-file.ts';
import { routesOf } from '../../edition/site-map.ts';
import type { MadeFile } from '../catalogue.ts';
import { finishSite, writeFiles } from '../finish-site.ts';
import { checkContents } from '../out-folder.ts';
import { overlayIn, type Overlay } from '../readers/overlay.ts';
import { withReadersPages } from '../readers/prerenderer.ts';
import { replaceFolder } from '../replace-folder.ts';
import { startBuild, type StartedBuild } from '../start-build.ts';
import { summary } from '../summary.ts';
import { compiledBodies } from './compiled-bodies.ts';
import { astroRoute } from './routes.ts';

/** Astro's hooks for a build. Astro makes the pages in a folder of its own, which is finished and swapped in. */
export function siteBuild(data: SiteData, given?: StartedBuild): AstroIntegration {
  let build: StartedBuild;
  let folder: string;
  let readersFolder: string;
  let files: MadeFile[];
  let listed: SiteFile[];
  let overlays: Overlay[];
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
        overlays = build.readers.sharing.map((reader, index) =>
          overlayIn(folderOf(`readers/${index}`), reader),
        );
        [folder, readersFolder] = [folderOf('site'), folderOf('readers')];
        // Some pages are made while others are being written.
        updateConfig({
          outDir: pathToFileURL(folder),
          build: { concurrency: 4 },
          vite: { build: { emptyOutDir: false } },
        });
      },
      // Pagefind and the bundler each take much memory, so all other files are written before bundling starts.
      async 'astro:build:start'({ setPrerenderer }) {
        rmSync(folder, { recursive: true, force: true });
        files = await writeFiles(folder, build.files);
        if (overlays.length === 0) return;
        listed = (await Promise.all(build.files)).flat();
        for (const overlay of overlays) await overlay.writeFiles(listed);
        setPrerenderer((astros) => withReadersPages(astros, data, overlays));
      },
      async 'astro:build:done'({ logger }) {
        const { sources, out, progress, sealing, sitesApart = [] } = build;
        progress?.('Cataloguing');
        await replaceFolder(out, {
          check: checkContents,
          async fill(staging) {
            const known = await finishSite(staging, folder, files, sources);
            if (!sealing) return;
            progress?.('Sealing');
            const { sealSite } = await import('../seal/index.ts');
            const [site, sites] = [{ folder: staging, known, sources }, [...sitesApart]];
            for (const overlay of overlays) sites.push(await overlay.finish(site, listed));
            await sealSite(site, sites, sealing);
          },
        }).finally(() => rmSync(readersFolder, { recursive: true, force: true }));
        logger.info(summary(sources.edition, out, build.root));
      },
    },
  };
}
