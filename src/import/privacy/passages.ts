import type { Nodes, Parents, RootContent, Text } from 'mdast';
import type { Hidden } from '../../campaign/dialect/hidden.ts';
import { describeLeftover, findLeftover } from '../../campaign/dialect/leftovers.ts';
import { lastAtOrBefore } from '../../campaign/dialect/rewrite.ts';
import { nest } from '../../campaign/dialect/signs/nest.ts';
import { isPhrasing } from '../../edition/text.ts';
import { footnotesIn } from '../footnotes.ts';
import type { Manuscript } from '../manuscript.ts';
import { secret, text } from '../nodes.ts';
import { runsOf } from '../runs.ts';
import { isPrivate } from '../tree.ts';
import { readSigns, spansInDoubt } from './doubts.ts';
import { sketchOf, type Sketch } from './sketch.ts';

/** Hiding a heading or an item can show that more is secret, but only so many times over. */
const mostRounds = 5;

/**
 * Puts inside a secret whatever a page of ours would hide, or `check` would stop at, in any format: labels, sections,
 * spoilers, ranges and other programs' marks. Returns whether there was any.
 */
export function hidePassages(manuscript: Manuscript): boolean {
  let hasAny = false;
  for (const root of [manuscript.tree, ...footnotesIn(manuscript.tree).values()]) {
    for (let round = 0; round < mostRounds; round++) {
      const sketch = sketchOf(root, manuscript.source.format);
      const marked = markSpans(root, sketch, privateSpans(sketch, manuscript), manuscript.moved);
      if (marked.size === 0) break;
      hasAny = true;
      if (wrapMarked(root, marked)) wrap(root);
    }
  }
  return hasAny;
}

function privateSpans({ text: typed, places }: Sketch, manuscript: Manuscript): Hidden[] {
  const brokenMarks = [...places].flatMap(([node, { start, end }]) => {
    const words = isPrivate(node) ? '' : typed.slice(start, end);
    const mark = findLeftover(words, node.type === 'text');
    return mark
      ? { at: start + Math.max(words.indexOf(mark), 0), message: describeLeftover(mark).message }
      : [];
  });
  const { hidden, signs } = readSigns(typed, brokenMarks);
  return nest([
    ...hidden.filter(({ kind }) => kind !== 'tag'),
    ...spansInDoubt(typed, hidden, signs, manuscript),
  ]);
}

/** The nodes that lie in the spans. Text is cut where a span starts or ends, and loses marks such as `||`. */
function markSpans(root: Parents, { places }: Sketch, spans: Hidden[], moved: string[]): Set<Nodes> {
  const marked = new Set<Nodes>();
  const starts = spans.map(({ start }) => start);
  const cut = (node: Text, start: number, over: Hidden[]): Text[] => {
    const pieces: Text[] = [];
    let taken = 0;
    if (over.some((span) => span.start < span.innerStart)) moved.push(node.value);
    const take = (end: number): string => node.value.slice(taken, (taken = Math.max(taken, end - start)));
    for (const span of over) {
      pieces.push(text(take(span.start)));
      take(span.innerStart);
      pieces.push(text(take(span.innerEnd)));
      marked.add(pieces.at(-1)!);
      take(span.end);
    }
    return [...pieces, text(take(Infinity))];
  };
  const visit = (node: RootContent): RootContent[] => {
    const place = places.get(node);
    if (!place) {
      if ('children' in node && node.type !== 'footnoteDefinition') visitAll(node);
      return [node];
    }
    if (node.data) delete node.data.wasCallout;
    const over = spans
      .slice(Math.max(lastAtOrBefore(starts, place.start), 0), lastAtOrBefore(starts, place.end) + 1)
      .filter(({ start, end }) => start < place.end && end > place.start);
    if (node.type === 'text') return over.length > 0 ? cut(node, place.start, over) : [node];
    // A secret or comment is a span itself, which says nothing new.
    if (over.some(({ start, end }) => !isPrivate(node) || start < place.start || end > place.end))
      marked.add(node);
    return [node];
  };
  const visitAll = (parent: Parents): void => {
    (parent.children as RootContent[]) = (parent.children as RootContent[]).flatMap(visit);
  };
  if (spans.length > 0) visitAll(root);
  return [...marked].every(isPrivate) && ![...marked].some(({ type }) => type === 'html')
    ? new Set()
    : marked;
}

function isBlank(node: RootContent): boolean {
  if (node.type === 'text') return !node.value.trim();
  if (node.type === 'footnoteDefinition') return false;
  return node.type === 'break' || isPrivate(node) || ('children' in node && node.children.every(isBlank));
}

/** Wraps the marked nodes below `parent` in as few secrets as it can. Returns true instead if that is all of it. */
function wrapMarked(parent: Parents, marked: Set<Nodes>): boolean {
  const children = parent.children as RootContent[];
  for (const node of children)
    if ('children' in node && !isPrivate(node) && wrapMarked(node, marked)) marked.add(node);
  if (!children.some((node) => marked.has(node))) return false;
  const joins = (node: RootContent): boolean => marked.has(node) || isBlank(node);
  if (children.every(joins)) return true;
  (parent.children as RootContent[]) = runsOf(children, (a, b) => joins(a) && joins(b)).flatMap((run) => {
    const [first, last] = [
      run.findIndex((node) => marked.has(node)),
      run.findLastIndex((node) => marked.has(node)),
    ];
    const hidden = run.slice(first, last + 1);
    if (first < 0) return run;
    const staying = hidden.filter((node) => staysInPlace(node, parent));
    for (const node of staying) wrap(node as Parents);
    const rest = hidden.filter((node) => !staysInPlace(node, parent));
    return [
      ...run.slice(0, first),
      ...staying,
      ...(rest.length > 0 ? [secretOf(rest)] : []),
      ...run.slice(last + 1),
    ];
  });
  return false;
}

/** A part of a list, table or callout has to stay where it is, with its contents hidden. */
function staysInPlace(node: RootContent, parent: Parents): boolean {
  const isTitle = node.type === 'calloutTitle' || (node.type === 'element' && node.tag === 'summary');
  return isTitle || /^(?:list|table|tableRow)$/.test(parent.type);
}

function wrap(parent: Parents): void {
  if (parent.type === 'tableRow') return parent.children.forEach(wrap);
  const children = parent.children as RootContent[];
  const [only, more] = children;
  if (only?.type === 'paragraph' && !more) return wrap(only);
  (parent.children as RootContent[]) = [secretOf(only ? children : [text('–')])];
}

function secretOf(nodes: RootContent[]): RootContent {
  const isInline = nodes.every(isPhrasing);
  return secret(
    nodes.flatMap((node) => (node.type === 'secret' && node.block !== isInline ? node.children : node)),
    !isInline,
  );
}
