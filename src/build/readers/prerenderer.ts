import type { AstroPrerenderer } from 'astro';
import * as routes from '../../base/routes.ts';
import type { Address, Edition } from '../../edition/index.ts';
import type { SiteData } from '../../edition/site-data.ts';
import type { Overlay } from './overlay.ts';

type Printers = Map<Address, () => Promise<Buffer>>;

/** This page has nothing of its own, so it differs only if the frame of every page does. */
const bareFrame = routes.search;

/** Has Astro print the pages that differ for each reader, from the same bundle, before it prints everyone's. */
export function withReadersPages(
  astros: AstroPrerenderer,
  data: SiteData,
  overlays: Overlay[],
): AstroPrerenderer {
  async function turnTo(edition: Edition): Promise<Printers> {
    data.edition = edition;
    // Astro forgets each route's pages when it is set up.
    await astros.setup?.();
    const listed = await astros.getStaticPaths();
    return new Map(
      (Array.isArray(listed) ? listed : listed.paths).map(({ pathname, route }) => {
        const url = new URL(pathname.replace(/\/?$/, '/'), 'http://localhost');
        const print = async (): Promise<Buffer> => {
          const result = await astros.render(new Request(url), { routeData: route });
          return Buffer.from(await (result instanceof Response ? result : result.response).arrayBuffer());
        };
        return [pathname === '/404' ? routes.notFound : decodeURI(url.pathname), print];
      }),
    );
  }

  return {
    ...astros,
    async setup() {
      const everyones = data.edition;
      const frame = await (await turnTo(everyones)).get(bareFrame)!();
      for (const overlay of overlays) {
        const printers = await turnTo(overlay.sources.edition);
        const isFramedAlike = frame.equals(await printers.get(bareFrame)!());
        for (const [address, print] of printers) {
          if (!isFramedAlike || overlay.pages.has(address)) overlay.writePage(address, await print());
        }
      }
      data.edition = everyones;
      await astros.setup?.();
    },
  };
}
