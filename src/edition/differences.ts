import { comparer } from './alike.ts';
import type { Address, Body, Edition } from './model.ts';
import { isMadeFromProps, pagesByAddress, routeNames } from './site-map.ts';

/** What of one edition can't be taken from another. */
export interface Differences {
  bodies: Body[];
  /** The pages that may differ in more than the frame that every page has. */
  pages: Set<Address>;
  /** Whether a part of the one would be printed like a part of the other. */
  alike(part: unknown, other: unknown): boolean;
}

export function differences(edition: Edition, from: Edition): Differences {
  const alike = comparer();
  const others = new Map(from.bodies.map((body) => [body.key, body]));
  const bodies = edition.bodies.filter((body) => !alike(body, others.get(body.key)));
  const pages = routeNames.flatMap((name) => {
    const theirs = pagesByAddress(name, from);
    return [...pagesByAddress(name, edition)].flatMap(([address, { props }]) => {
      const other = theirs.get(address)?.props as Record<string, unknown> | undefined;
      const isAlike =
        other &&
        isMadeFromProps(name) &&
        Object.entries(props).every(([key, value]) => alike(value, other[key]));
      return isAlike ? [] : address;
    });
  });
  return { bodies, pages: new Set(pages), alike };
}
