import { cpSync, existsSync, realpathSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroInlineConfig } from 'astro';
import pLimit from 'p-limit';
import type { Plugin } from 'vite';
import { copyComponents } from '../components/copy.ts';
import { withScratch } from '../scratch.ts';
import { questcrier, type Options } from './integration.ts';

const packageFolder = fileURLToPath(new URL('../../../', import.meta.url));

/** Each `node_modules` in which Node looks for the package's libraries, nearest first. */
const libraryFolders = (createRequire(import.meta.url).resolve.paths('astro') ?? []).filter(
  (folder) => basename(folder) === 'node_modules' && existsSync(folder),
);

/** The folders of `src/` that Vite may have to compile for the site. */
const sitesFolders = 'base language formula campaign edition search formats site build'.split(' ');

/** The current directory belongs to the whole process, so runs take turns. */
const inTurn = pLimit(1);

/**
 * Lends `run` an Astro project like this package's own, in a temporary folder that no other run shares. Astro
 * writes only there, and sees nothing of the campaign but the edition and a copy of its components.
 */
export function withAstroProject(
  options: Required<Options>,
  mode: 'development' | 'production',
  run: (config: AstroInlineConfig) => Promise<void>,
): Promise<void> {
  process.env['ASTRO_TELEMETRY_DISABLED'] = '1';
  process.env['ASTRO_DISABLE_UPDATE_CHECK'] = 'true';
  return inTurn(() =>
    withScratch(realpathSync(tmpdir()), async (scratch) => {
      const root = join(scratch, ...libraryFolders.map(() => 'project'));
      for (const name of sitesFolders)
        cpSync(join(packageFolder, 'src', name), join(root, 'src', name), { recursive: true });
      copyComponents(options.root, root);
      const allow = linkLibraries(root);
      const cacheDir = join(root, '.astro', 'cache');
      const start = process.cwd();
      // Astro keeps its server bundle under the current directory.
      process.chdir(root);
      process.env['NODE_ENV'] = mode;
      await run({
        root,
        configFile: false,
        logLevel: 'silent',
        cacheDir,
        vite: { cacheDir, server: { fs: { allow } }, plugins: libraryFolders.flatMap(throughLink) },
        integrations: [questcrier(options)],
      }).finally(() => process.chdir(start));
    }),
  );
}

export function buildWithAstro(options: Required<Options>): Promise<void> {
  return withAstroProject(options, 'production', async (config) => (await import('astro')).build(config));
}

/** Links the nearest of those into the project, the next into its parent, and so on. Gives both ends of each link. */
function linkLibraries(root: string): string[] {
  return libraryFolders.flatMap((folder, level) => {
    const link = join(root, '../'.repeat(level), 'node_modules');
    symlinkSync(folder, link, 'junction');
    return [link, realpathSync(folder)];
  });
}

/**
 * Vite's dev server can't load from a path such as "Campaign #2", so such libraries are reached through a link. Astro
 * names some of its own files by their real paths all the same, and this leads those back through the link.
 */
function throughLink(folder: string): Plugin[] {
  const [link, real] = [folder, realpathSync(folder)].map((path) => path.replaceAll(sep, '/')) as [
    string,
    string,
  ];
  if (link === real || !/[#%?]/.test(real)) return [];
  const resolveId: Plugin['resolveId'] = {
    order: 'pre',
    async handler(id, importer, options) {
      const found = await this.resolve(id, importer, { ...options, skipSelf: true });
      return found?.id.startsWith(real) ? { ...found, id: link + found.id.slice(real.length) } : found;
    },
  };
  return [{ name: 'questcrier:through-link', apply: 'serve', resolveId }];
}
