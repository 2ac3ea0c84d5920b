import type { Body, Edition } from '../../edition/index.ts';
import type { SiteData } from '../../edition/site-data.ts';
import type { SharingReader } from '../readers/plan.ts';

/** Everyone's bodies, followed by those that differ for each reader. */
export function compiledBodies(everyones: Edition, readers: SharingReader[]): SiteData['compiled'] {
  const bodies: Body[] = [];
  const add = (own: Body[]): Map<string, number> =>
    new Map(own.map((body) => [body.key, bodies.push(body) - 1]));
  const shared = add(everyones.bodies);
  const places = new Map(readers.map((reader) => [reader.sources.edition, add(reader.bodies)]));
  return { bodies, placeOf: (edition, key) => places.get(edition)?.get(key) ?? shared.get(key)! };
}
