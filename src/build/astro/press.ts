import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { AstroPrerenderer, RouteData } from 'astro';
import type { Address, Edition } from '../../edition/model.ts';
import type { SiteFile } from '../../edition/site-file.ts';
import { notFoundAddress } from '../addresses.ts';
import { filesIn } from '../../base/folders.ts';
import { relativeCss, relativeHtml } from '../relative.ts';

/** The site's bundled code, ready to print the pages of an edition. */
export interface Press {
  /** Changes the edition that is printed. */
  load(edition: Edition): Promise<void>;
  pages(): Promise<SiteFile[]>;
  /** One page, without the work of listing the others. */
  page(address: Address): Promise<string | undefined>;
  /** Scripts, stylesheets and fonts. */
  assets(): SiteFile[];
}

export interface Job {
  /** The edition whose text is compiled with the site. The live preview has none, as its text keeps changing. */
  edition?: Edition;
  /** Called just before bundling, which waits for it. */
  prepare?(): Promise<void>;
  /** Called once the site's code is bundled. The press works until this is over. */
  run(press: Press): Promise<void>;
}

/** Astro's own prerenderer also has the app that it renders with, which knows the routes. */
type Prerenderer = AstroPrerenderer & { app?: { manifest: { routes: { routeData: RouteData }[] } } };

export function makePress(prerenderer: Prerenderer, bundleFolder: string): Press {
  async function print(address: Address, routeData: RouteData): Promise<Buffer> {
    const request = new Request(`http://localhost${encodeURI(address)}`);
    const result = await prerenderer.render(request, { routeData });
    const bytes = Buffer.from(await (result instanceof Response ? result : result.response).arrayBuffer());
    // A host shows the 404 page at any address, so nothing in it can be relative.
    if (address === notFoundAddress) return bytes;
    // Only ASCII changes, so the bytes needn't be decoded from UTF-8 and encoded again.
    return Buffer.from(relativeHtml(bytes.toString('latin1'), address), 'latin1');
  }

  return {
    async load(edition) {
      Reflect.set(globalThis, Symbol.for('questcrier.edition'), edition);
      // Setting up again makes Astro forget each route's list of paths.
      await prerenderer.setup?.();
    },

    async pages() {
      const found = await prerenderer.getStaticPaths();
      return (Array.isArray(found) ? found : found.paths).map(({ pathname, route }) => {
        const address = addressOf(pathname, route);
        return { address, content: () => print(address, route) };
      });
    },

    async page(address) {
      for (const { routeData } of prerenderer.app?.manifest.routes ?? []) {
        if (!mayPrint(routeData, address)) continue;
        try {
          return (await print(address, routeData)).toString();
        } catch (error) {
          if (!(error instanceof Error && error.name === 'NoMatchingStaticPathFound')) throw error;
        }
      }
      return undefined;
    },

    assets: () =>
      filesIn(join(bundleFolder, '_astro')).map((name) => {
        const address = `/_astro/${name}`;
        return {
          address,
          async content() {
            const bytes = await readFile(join(bundleFolder, address));
            return name.endsWith('.css') ? relativeCss(bytes.toString(), address) : bytes;
          },
        };
      }),
  };
}

function addressOf(pathname: string, route: RouteData): Address {
  if (route.route === '/404') return notFoundAddress;
  return route.type === 'page' ? pathname.replace(/\/?$/, '/') : pathname;
}

/** A page's pattern also fits its address without the last slash, from where its relative links would miss. */
function mayPrint(route: RouteData, address: Address): boolean {
  const fits = route.pathname !== undefined || route.pattern.test(address);
  return route.prerender && fits && addressOf(route.pathname ?? address, route) === address;
}
