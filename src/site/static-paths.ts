import { data } from 'virtual:questcrier/data';
import { siteMap } from '../edition/site-map.ts';

type Listed = {
  [Name in keyof typeof siteMap]: (typeof siteMap)[Name] extends { pages: unknown } ? Name : never;
};
type PagesOf<Name extends Listed[keyof Listed]> = ReturnType<(typeof siteMap)[Name]['pages']>;

/** A template's `getStaticPaths`: its route's pages in the edition that Astro has been given. */
export function staticPaths<Name extends Listed[keyof Listed]>(name: Name): () => PagesOf<Name> {
  return () => siteMap[name].pages(data.edition) as PagesOf<Name>;
}
