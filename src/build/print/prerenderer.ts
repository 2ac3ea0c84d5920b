import type { AstroPrerenderer } from 'astro';
import * as routes from '../../base/routes.ts';
import type { Edition } from '../../edition/index.ts';
import type { SiteData } from '../../edition/site-data.ts';
import type { Printers } from './writer.ts';

/** Sets Astro to an edition. The printers of the one before must not be used after that. */
export type TurnTo = (edition: Edition) => Promise<Printers>;

/** Lets `print` have Astro print the pages of any edition, from one bundle. Astro then has none left to write itself. */
export function printingBy(
  print: (turnTo: TurnTo) => Promise<void>,
  astros: AstroPrerenderer,
  data: SiteData,
): AstroPrerenderer {
  const turnTo: TurnTo = async (edition) => {
    data.edition = edition;
    // Astro forgets each route's pages when it is set up.
    await astros.setup?.();
    const listed = await astros.getStaticPaths();
    return new Map(
      (Array.isArray(listed) ? listed : listed.paths).map(({ pathname, route }) => {
        const url = new URL(pathname.replace(/\/?$/, '/'), 'http://localhost');
        const printPage = async (): Promise<ArrayBuffer> => {
          const result = await astros.render(new Request(url), { routeData: route });
          return (result instanceof Response ? result : result.response).arrayBuffer();
        };
        return [pathname === '/404' ? routes.notFound : decodeURI(url.pathname), printPage];
      }),
    );
  };
  return { ...astros, setup: () => print(turnTo), getStaticPaths: async () => ({ paths: [] }) };
}
