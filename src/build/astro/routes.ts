import type { AstroConfig, InjectedRoute } from 'astro';
import * as routes from '../../base/routes.ts';
import type { Edition } from '../../edition/model.ts';
import { templateOf, type RouteName } from '../../edition/site-map.ts';
import { sourcePath } from './source-path.ts';

/** A route with its template, and spelt as Astro spells it: `/rules/[id]`, or `/404`. */
export function astroRoute(name: RouteName, config: AstroConfig, edition?: Edition): InjectedRoute {
  const pattern = routes[name].replace(/(?<=.)\/$|\.html$/, '');
  return { pattern, entrypoint: sourcePath(config, `site/${templateOf(name, edition)}`) };
}
