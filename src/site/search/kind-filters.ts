import { kinds, pageKinds, type PageKind } from '../../base/kinds.ts';
import { memoize } from '../../base/lazy.ts';
import type { Edition } from '../../edition/model.ts';

/** A filter for each kind of page that an edition has. Rules come first, as they are what players mostly look for. */
export const kindFilters = memoize(({ pages, t }: Edition) =>
  [...new Set<PageKind>(['rule', ...pageKinds])]
    .filter((kind) => pages.some((page) => page.kind === kind))
    .map((kind) => ({ value: kind, label: t(kinds[kind].title) })),
);
