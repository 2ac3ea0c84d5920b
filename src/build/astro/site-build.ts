import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import * as routes from '../../base/routes.ts';
import type { SiteData } from '../../edition/site-data.ts';
import type { SiteFile } from '../../edition/site-file.ts';
import { pagesOf, routeNames } from '../../edition/site-map.ts';
import type { MadeFile } from '../catalogue.ts';
import { finishSite } from '../finish-site.ts';
import { stampPage } from '../offline/index.ts';
import { vetContents, vetPlace } from '../out-folder.ts';
import { replaceFolder } from '../replace-folder.ts';
import { siteFiles } from '../site-files.ts';
import { readSources, type Sources } from '../sources.ts';
import { summary } from '../summary.ts';
import { astroRoute } from './routes.ts';

/** Told what a build is doing, and how many pages it has made. */
export type Progress = (step: string, done?: number) => void;

export interface BuildOptions {
  sources: Sources;
  /** The site's folder, as an absolute path. */
  out: string;
  progress?: Progress;
}

/** Astro's hooks for a build. Astro makes the pages in a folder of its own, which is finished and swapped in. */
export function siteBuild(data: SiteData, given?: BuildOptions): AstroIntegration {
  let options: BuildOptions;
  let files: Promise<SiteFile[]>;
  const pages: MadeFile[] = [];
  return {
    name: 'questcrier:build',
    hooks: {
      async 'astro:config:setup'({ config, injectRoute, updateConfig }) {
        options = given ?? (await fromProject(fileURLToPath(config.root), fileURLToPath(config.outDir)));
        data.edition = options.sources.edition;
        for (const name of routeNames) {
          // Astro would make a page of any route that has no parts to fill in.
          if (routes[name].includes('[') || pagesOf(name, data.edition).length > 0)
            injectRoute(astroRoute(name, config));
        }
        data.finishPage = (address, html) => {
          const { bytes, file } = stampPage(address, html);
          options.progress?.('Printing', pages.length + 1);
          pages.push(file);
          return bytes;
        };
        // Pagefind indexes in a process of its own while Astro sets up.
        files = siteFiles(options.sources).all();
        files.catch(() => {});
        // One page is made while the last is written.
        updateConfig({ outDir: new URL('.astro/site/', config.root), build: { concurrency: 4 } });
      },
      // Pagefind and the bundler each take much memory, so they take turns.
      'astro:build:start': async () => void (await files),
      async 'astro:build:done'({ dir, logger }) {
        const { sources, out, progress } = options;
        progress?.('Cataloguing');
        const made = { astroFolder: fileURLToPath(dir), pages, files: await files };
        await replaceFolder(out, {
          vet: vetContents,
          fill: (folder) => finishSite(folder, made, sources),
        });
        logger.info(summary(sources.edition, out));
      },
    },
  };
}

async function fromProject(root: string, outDir: string): Promise<BuildOptions> {
  const out = resolve(outDir);
  vetPlace(out, root);
  return { out, sources: await readSources(root, 'players') };
}
