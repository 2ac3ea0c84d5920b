/** Not `crypto.randomUUID`, which a site served without HTTPS doesn't get. */
export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}
