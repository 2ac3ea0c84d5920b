const counts = new WeakMap<Request, Map<string, number>>();

/** A calculator's element id. A second copy on the page gets `~2`, which can't clash because names have no tilde. */
export function anchorFor(name: string, page: Request): string {
  const seen = counts.get(page) ?? new Map<string, number>();
  const count = (seen.get(name) ?? 0) + 1;
  counts.set(page, seen.set(name, count));
  return `calculator-${name}${count > 1 ? `~${count}` : ''}`;
}
