import type { Entry } from '../entry.ts';
import type { ComponentUse } from '../model.ts';

/** Each use of a campaign's component whose attributes differ from those of the others. */
export function componentUses(entries: Iterable<Entry>): ComponentUse[] {
  const uses = new Map<string, ComponentUse>();
  for (const { reading } of entries) {
    for (const { component, at } of reading.components) {
      const key = JSON.stringify([component!.name, component!.attributes]);
      if (!uses.has(key)) uses.set(key, { ...component!, place: reading.placeAt(at) });
    }
  }
  return [...uses.values()];
}
