import { useLayoutEffect, useState } from 'preact/hooks';
import type { Format } from './format.ts';
import { watchStorage, type Stored } from './load.ts';
import { Store, type Change } from './store.ts';

export interface StoreState<T> extends Stored<T> {
  /** False until the browser's storage has been read, and so in the built HTML. */
  ready: boolean;
  change(change: Change<T>): void;
  replace(): void;
}

export function useStore<T extends object>(format: Format<T>): StoreState<T> {
  const [store] = useState(() => new Store(format));
  const [stored, setStored] = useState<Stored<T>>();
  useLayoutEffect(() => watchStorage(() => setStored(store.sync())), []);
  return {
    data: format.empty,
    ...stored,
    ready: Boolean(stored),
    change: (change) => setStored(store.change(change)),
    replace: () => setStored(store.replace()),
  };
}
