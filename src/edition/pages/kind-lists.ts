import { addressOf } from '../../base/address.ts';
import * as routes from '../../base/routes.ts';
import type { Config } from '../../campaign/config.ts';
import { loreKinds } from '../../campaign/lore-kinds.ts';
import type { KindList, PlainPage } from '../model.ts';

/** The kinds that these pages have. Any other is left out, since its title may give something away. */
export function kindLists(config: Config, pages: PlainPage[]): KindList[] {
  const byKind = Map.groupBy(pages, ({ group }) => group?.id);
  return loreKinds(config)
    .filter(({ id }) => byKind.has(id))
    .map((kind) => ({ ...kind, address: addressOf(routes.kindList, kind), pages: byKind.get(kind.id)! }));
}
