import { memoize } from '../../base/lazy.ts';
import type { Edition } from '../../edition/model.ts';

/** What `Repeated.astro` has printed for an edition, by key. */
export const partsOf = memoize<Edition, Map<string, Promise<string>>>(() => new Map());
