import { fileURLToPath } from 'node:url';
import { satteri } from '@astrojs/markdown-satteri';
import mdx from '@astrojs/mdx';
import type { AstroIntegration, ViteUserConfig } from 'astro';
import type { SiteData } from '../../edition/site-data.ts';
import { routeNames } from '../../edition/site-map.ts';
import { componentsModule } from '../components/module.ts';
import { inlineWords } from '../inline-words.ts';
import { livePreview } from '../serve/live-preview.ts';
import { everyView } from '../serve/every-view.ts';
import { bodyModules } from './body-modules.ts';
import { dataModule } from './data-module.ts';
import { ownGrammar } from './own-grammar.ts';
import { ownModules } from './own-modules.ts';
import { plainImports } from './plain-imports.ts';
import { astroRoute } from './routes.ts';
import { scriptBudget } from './script-budget.ts';
import { shortNames } from './short-names.ts';
import { siteBuild } from './site-build.ts';
import { sourcePath } from './source-path.ts';

/** With no options, Astro's own project folder is the campaign, and its `outDir` gets the players' site. */
export interface Options {
  /** The campaign's folder. */
  root?: string;
  /** The hooks that put an edition in `data`, and do something with its pages. */
  job?(data: SiteData): AstroIntegration;
}

/** Makes Astro build a campaign's site, or serve its live preview. */
export function questcrier(options: Options = {}): AstroIntegration {
  let release: (() => void) | undefined;
  return {
    name: 'questcrier',
    hooks: {
      'astro:config:setup'({ command, config, updateConfig, addMiddleware, addRenderer, injectRoute }) {
        // It starts empty. The build or the preview puts an edition in it before any page asks for one.
        const data = {} as SiteData;
        const module = dataModule(data);
        release = module.release;
        const { vitePlugin, treePlugin } = bodyModules(data, config, command === 'dev');
        const root = fileURLToPath(config.root);
        const job =
          options.job?.(data) ??
          (command === 'dev' ? livePreview(data, everyView(root)) : command === 'build' && siteBuild(data));

        // A build chooses its routes once it has the edition.
        if (command !== 'build') for (const name of routeNames) injectRoute(astroRoute(name, config));
        addMiddleware({ order: 'pre', entrypoint: sourcePath(config, 'build/astro/middleware.ts') });
        // Astro's own Preact renderer brings slots and signals, which a calculator's script has no room for.
        addRenderer({
          name: 'preact',
          serverEntrypoint: sourcePath(config, 'site/client/render-island.ts'),
          clientEntrypoint: sourcePath(config, 'site/client/hydrate.ts'),
        });
        updateConfig({
          // `public/` is checked and copied with the edition's own files.
          publicDir: new URL('.astro/nothing/', config.root),
          // A stylesheet of its own would cost a phone one more round trip before the first word shows.
          build: { inlineStylesheets: 'always' },
          markdown: { syntaxHighlight: false },
          devToolbar: { enabled: false },
          integrations: [
            mdx({ optimize: true, processor: satteri({ hastPlugins: [treePlugin] }) }),
            ...(job ? [job] : []),
          ],
          vite: {
            ...viteConfig,
            plugins: [
              module.plugin,
              vitePlugin,
              componentsModule(data, config),
              scriptBudget,
              plainImports(sourcePath(config)),
              shortNames,
              inlineWords(() => data.edition.config),
              ownGrammar(data),
              ownModules(sourcePath(config)),
            ],
          },
        });
      },
      'astro:build:done': () => release?.(),
      'astro:server:done': () => release?.(),
    },
  };
}

const viteConfig: ViteUserConfig = {
  resolve: {
    // Vite must find libraries where Node does.
    preserveSymlinks: process.execArgv.includes('--preserve-symlinks'),
    alias: [{ find: /^react(-dom)?$/, replacement: 'preact/compat' }],
  },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  experimental: {
    // Scripts find one another from where they are. Pages and styles are made relative once they are made.
    renderBuiltUrl: (_file, { hostType, ssr }) =>
      hostType === 'js' && !ssr ? { relative: true } : undefined,
  },
};
