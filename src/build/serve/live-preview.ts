import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AstroIntegration } from 'astro';
import { lookup } from 'mrmime';
import pLimit from 'p-limit';
import type { ViteDevServer } from 'vite';
import { fileNameOf } from '../../base/address.ts';
import { obtain } from '../../base/lazy.ts';
import { themeNames, type ThemeName } from '../../base/themes.ts';
import { componentsFolder } from '../../edition/index.ts';
import type { SiteData } from '../../edition/site-data.ts';
import { bodyModulePattern } from '../astro/body-modules.ts';
import { dataModuleId } from '../astro/data-module.ts';
import { sourcePath } from '../astro/source-path.ts';
import { copyComponents } from '../components/copy.ts';
import { componentProblem } from '../components/failure.ts';
import { componentsModuleId } from '../components/module.ts';
import { siteFiles, type SiteFiles } from '../site-files.ts';
import type { Sources } from '../sources.ts';
import { addSlash, guarded, send } from './loopback.ts';
import { pageReloads } from './reloads.ts';
import type { Views } from './view.ts';
import { watchCampaign } from './watch.ts';

export interface PreviewOptions {
  root: string;
  views: Views;
  /** Called before the server listens. */
  prepare?(server: Server): void;
  /** The views that a page lets the GM switch between. */
  otherViews?(readers: string[]): Promise<{ name: string; port: number }[]>;
}

/** Where Vite serves the site's own scripts, styles and fonts. It is asked for nothing else but pages. */
const sitesCode = /^\/(@vite|@id|@fs|src|components(?=\/.*\.\w+$)|node_modules|\.astro\/cache)\//;

/** Astro's hooks for the live preview, which reads the campaign again after each save. */
export function livePreview(data: SiteData, options: PreviewOptions): AstroIntegration {
  let stopWatching: (() => Promise<void>) | undefined;
  return {
    name: 'questcrier:preview',
    hooks: {
      'astro:config:setup'({ config, injectRoute, injectScript, updateConfig }) {
        for (const name of ['problems', 'warnings']) {
          injectRoute({ pattern: `/_${name}`, entrypoint: sourcePath(config, `site/preview/${name}.astro`) });
        }
        injectScript('page', `import ${JSON.stringify(sourcePath(config, 'site/preview/follow-saves.ts'))};`);
        // Astro's `page-ssr` stage, the usual way to add a stylesheet, misses injected routes.
        const textContent = readFileSync(sourcePath(config, 'site/preview/gm.css'), 'utf8');
        const style = `Object.assign(document.createElement('style'), ${JSON.stringify({ textContent })})`;
        injectScript('head-inline', `document.head.append(${style});`);
        updateConfig({
          server: { host: '127.0.0.1' },
          vite: {
            optimizeDeps: { noDiscovery: true },
            server: { cors: false, fs: { allow: ['src', componentsFolder, 'node_modules', '.astro/cache'] } },
          },
        });
      },
      async 'astro:server:setup'({ server }) {
        options.prepare?.(server.httpServer as Server);
        stopWatching = await serveCampaign(server, data, options);
      },
      'astro:server:done': () => stopWatching?.(),
    },
  };
}

async function serveCampaign(
  server: ViteDevServer,
  data: SiteData,
  { root, views, otherViews }: PreviewOptions,
): Promise<() => Promise<void>> {
  // Readings and pages take turns, so that a page is made from one edition.
  const inTurn = pLimit(1);
  const filesOf = new WeakMap<Sources, SiteFiles>();
  data.problemOf = (error) => componentProblem(error, root);
  let viewFor = views();
  const reloadPages = pageReloads(server.ws);

  function forgetViews(): void {
    viewFor = views();
  }

  function follow(): void {
    forgetViews();
    if (copyComponents(root, server.config.root)) forgetComponents(server);
    reloadPages();
    void inTurn(() => viewFor());
  }

  // The desk asks for a new page as soon as it has made the file.
  const stopWatching = await watchCampaign(root, follow, forgetViews);
  void inTurn(() => viewFor());

  function page(
    request: IncomingMessage,
    response: ServerResponse,
    next: () => void,
    triedTheme?: ThemeName,
  ): Promise<unknown> {
    // A page that is reloaded may have been given up while it waited, and must not keep its turn.
    const over = response.closed || once(response, 'close');
    return inTurn(async () => {
      const { sources, failure, warnings } = await viewFor(request);
      if (sources && sources.edition !== data.edition) forgetEdition(server);
      if (sources && data.edition && languageKey(sources.edition) !== languageKey(data.edition))
        server.environments.client.moduleGraph.invalidateAll();
      Object.assign(data, { edition: sources?.edition ?? data.edition, failure, warnings, triedTheme });
      if (!sources) request.url = '/_problems/';
      if (!response.closed) next();
      return over;
    });
  }

  server.middlewares.use((request, response, next) =>
    guarded(request, response, async (address) => {
      if (sitesCode.test(address)) return next();
      const { sources } = await inTurn(() => viewFor(request));
      if (address === '/_views.json')
        return send(
          response,
          200,
          address,
          JSON.stringify((await otherViews?.(sources?.readers ?? [])) ?? []),
        );
      const files = sources && obtain(filesOf, sources, () => siteFiles(sources));
      const content = await (sources?.publicFiles.get(fileNameOf(address))?.() ??
        (address.endsWith('/') ? undefined : (await files?.at(address))?.content()));
      if (content !== undefined) return send(response, 200, address, content);
      if (!address.endsWith('/') && !lookup(address)) return addSlash(request, response);
      const { pathname, searchParams } = new URL(`http://localhost${request.url}`);
      const isPage = /\/(index\.html)?$/.test(pathname);
      request.url = isPage ? pathname.replace(/index\.html$/, '') : '/404/';
      await page(
        request,
        response,
        next,
        themeNames.find((name) => name === searchParams.get('theme')),
      );
    }),
  );
  return stopWatching;
}

/** The browser's scripts have the site's words in them, so are compiled again when this changes. */
const languageKey = ({ config }: SiteData['edition']): string => JSON.stringify([config.lang, config.words]);

function forgetComponents({ environments, config }: ViteDevServer): void {
  for (const { moduleGraph } of Object.values(environments)) {
    for (const [id, module] of moduleGraph.idToModuleMap) {
      if (id.startsWith(`${config.root}/${componentsFolder}/`)) moduleGraph.invalidateModule(module);
    }
  }
}

/** Makes Astro list each route's pages again, and compile each body again, when it next needs them. */
function forgetEdition(server: ViteDevServer): void {
  for (const { moduleGraph } of Object.values(server.environments)) {
    for (const [id, module] of moduleGraph.idToModuleMap) {
      if (id === dataModuleId || id === componentsModuleId || bodyModulePattern.test(id))
        moduleGraph.invalidateModule(module);
    }
  }
}
