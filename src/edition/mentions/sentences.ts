import type { Nodes } from 'mdast';
import type { Wikilink } from '../../campaign/dialect/nodes.ts';
import { lastAtOrBefore } from '../../campaign/dialect/rewrite.ts';
import type { Sentence } from '../model.ts';

/** The sentence that holds one of a block's nodes, or a span of that node's text. */
export type SentenceAround = (node: Nodes, span?: { start: number; end: number }) => Sentence;

const longestSide = 140;
const sentenceEnd =
  /[.!?…।](?<!\b(?:\p{Lu}|Mrs?|Ms|Dr|St|Mt|Capt|vs|e\.g|i\.e)\.)["'”’)]*\s+(?=[^\p{Ll}])|[。！？][」』）]*/gu;

/** Reads a paragraph, heading or table row once, however many names are in it. */
export function sentencesOf(block: Nodes, label: (link: Wikilink) => string): SentenceAround {
  let text = '';
  const extents = new Map<Nodes, { start: number; end: number }>();
  const gather = (node: Nodes): void => {
    const start = text.length;
    if ('value' in node) text += node.value;
    else if (node.type === 'wikilink') text += label(node);
    else if (node.type === 'break') text += ' ';
    else if ('children' in node) {
      for (const child of node.children) {
        if (child.type === 'tableCell' && text) text += ' · ';
        gather(child);
      }
    }
    extents.set(node, { start, end: text.length });
  };
  gather(block);
  text = text.replaceAll('\n', ' ');
  const starts = [0, ...Array.from(text.matchAll(sentenceEnd), (end) => end.index + end[0].length)];

  return (node, span) => {
    const extent = extents.get(node) ?? { start: 0, end: 0 };
    const start = extent.start + (span?.start ?? 0);
    const end = span ? extent.start + span.end : extent.end;
    let before = text.slice(starts[lastAtOrBefore(starts, start)], start).trimStart();
    let after = text.slice(end, starts[lastAtOrBefore(starts, end) + 1]).trimEnd();
    if (before.length > longestSide)
      before = `…${before
        .slice(-longestSide)
        .toWellFormed()
        .replace(/^\S{1,30} /, '')}`;
    if (after.length > longestSide)
      after = `${after
        .slice(0, longestSide)
        .toWellFormed()
        .replace(/ \S{0,30}$/, '')}…`;
    return { before, name: text.slice(start, end), after };
  };
}
