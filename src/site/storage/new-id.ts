/** A random id. It avoids `crypto.randomUUID`, which exists only under HTTPS. */
export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}
