const counts = new WeakMap<Request, Map<string, number>>();

/** An id that no other calculator on the page has, even the same one placed twice. No name holds a tilde. */
export function anchorFor(name: string, page: Request): string {
  const seen = counts.get(page) ?? new Map<string, number>();
  const count = (seen.get(name) ?? 0) + 1;
  counts.set(page, seen.set(name, count));
  return `calculator-${name}${count > 1 ? `~${count}` : ''}`;
}
