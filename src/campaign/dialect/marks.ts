import type { Root, RootContent } from 'mdast';
import type { Marked, Secret, SecretMark } from './nodes.ts';
import type { Reader } from './reader.ts';
import { lastAtOrBefore } from './rewrite.ts';

/** Finds the innermost marked secret that holds all from `start` to `end`. */
export function markFinder(marked: Marked[]): Reader['markedAt'] {
  const starts = marked.map(({ start }) => start);
  return (start, end = start + 1) => {
    let secret = marked[lastAtOrBefore(starts, start)];
    while (secret && (start >= secret.end || end > secret.end)) secret = secret.around;
    return secret;
  };
}

/** Siblings with each run that is in a marked secret made one node, nested as the secrets are. */
export function wrapSecrets(
  nodes: RootContent[],
  block: boolean,
  { secrets, withinSecret }: Reader,
): RootContent[] {
  const wrapped: RootContent[] = [];
  const open: { secret: Marked; node: Secret }[] = [];
  for (const node of nodes) {
    const chain: Marked[] = [];
    for (let secret = secrets.get(node); secret && !holds(secret, withinSecret); secret = secret.around)
      chain.unshift(secret);
    secrets.delete(node);
    const parting = open.findIndex(({ secret }, depth) => secret !== chain[depth]);
    if (parting >= 0) open.length = parting;
    for (const secret of chain.slice(open.length)) {
      const wrapper: Secret = { type: 'secret', block, ...secret.mark, children: [] };
      (open.at(-1)?.node.children ?? wrapped).push(wrapper);
      open.push({ secret, node: wrapper });
    }
    (open.at(-1)?.node.children ?? wrapped).push(node);
  }
  return wrapped.flatMap((node) => (isOnlySpace(node) ? node.children : node));
}

function holds(outer: Marked, inner: Marked | undefined): boolean {
  return inner !== undefined && (inner === outer || holds(outer, inner.around));
}

function isOnlySpace(node: RootContent): node is Secret {
  return (
    node.type === 'secret' && node.children.every((child) => child.type === 'text' && !child.value.trim())
  );
}

/**
 * Lifts the headings out of a reader's passages, each with a mark of its own, so that they count in the contents and
 * as departments, as any heading does.
 */
export function liftHeadings(tree: Root): void {
  tree.children = tree.children.flatMap((node) => {
    if (node.type !== 'secret' || !node.yours) return node;
    const parts: RootContent[] = [];
    for (const child of node.children) {
      const last = parts.at(-1);
      if (child.type === 'heading')
        parts.push({ ...child, children: [{ ...node, block: false, children: child.children }] });
      else if (last?.type === 'secret') last.children.push(child);
      else parts.push({ ...node, children: [child] });
    }
    return parts;
  });
}

/** A secret's mark, without its text. */
export function markOn({ until, for: readers, yours }: Secret): SecretMark {
  return { until, for: readers, yours };
}
