/** Gives an object fields that are worked out when first read, so that a preview pays only for the page in view. */
export function defineLazy<Target extends object>(
  target: Target,
  makers: { [Key in keyof Target]?: () => Target[Key] },
): Target {
  for (const [key, make] of Object.entries<(() => unknown) | undefined>(makers)) {
    Object.defineProperty(target, key, { enumerable: true, configurable: true, get: make && once(make) });
  }
  return target;
}

/** Makes the value at the first call, and gives the same one from then on. */
export function once<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => (made ??= { value: make() }).value;
}

/** Works `make` out once for each object, and remembers the result for as long as that object lives. */
export function memoize<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => obtain(made, key, () => make(key));
}

interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** The value under a key, made and stored if it isn't there yet. */
export function obtain<Key, Value>(store: Store<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  let value = store.get(key);
  if (value === undefined) store.set(key, (value = make()));
  return value;
}
