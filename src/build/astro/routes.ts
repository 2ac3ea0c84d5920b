import type { AstroConfig, InjectedRoute } from 'astro';
import * as routes from '../../base/routes.ts';
import type { RouteName } from '../../edition/site-map.ts';
import { sourcePath } from './source-path.ts';

/** A route with its template, and spelt as Astro spells it: `/rules/[id]`, or `/404`. */
export function astroRoute(name: RouteName, config: AstroConfig): InjectedRoute {
  const pattern = routes[name].replace(/(?<=.)\/$|\.html$/, '');
  return { pattern, entrypoint: sourcePath(config, `site/routes/${name}.astro`) };
}
