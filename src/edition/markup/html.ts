import type { Comment, Root as HtmlRoot } from 'hast';
import { toHtml } from 'hast-util-to-html';
import type { FootnoteDefinition, Root } from 'mdast';
import { toHast, type Handlers, type State } from 'mdast-util-to-hast';
import type { CalculatorNode, MapNode } from '../nodes.ts';
import { pageHandlers } from './handlers.ts';

/** A node that a component renders. */
export type LiveNode = CalculatorNode | MapNode;

/** `handlers` replace those for a web page, and must cover `calculator` and `map` if the tree has any. */
export function toHtmlTree(tree: Root, handlers: Handlers = {}): HtmlRoot {
  // The library begins by searching its tree for footnotes, which is a third of all its work. So it gets an
  // empty one, and footnotes are noted as they are met.
  const start: Handlers = {
    root: (state) => state.wrap(state.all(tree)),
    footnoteDefinition(state, node: FootnoteDefinition) {
      state.footnoteById.set(node.identifier.toUpperCase(), node);
      return undefined;
    },
  };
  // No slug has an underscore, so a footnote never takes a heading's anchor.
  const options = { handlers: { ...pageHandlers, ...handlers, ...start }, clobberPrefix: '_' };
  const html = toHast({ type: 'root', children: [] }, options) as HtmlRoot;
  const last = html.children.at(-1);
  // The footnotes' heading has a fixed id and depth, and one page may quote many trees.
  if (last?.type === 'element' && last.properties.dataFootnotes) last.children.shift();
  return html;
}

/** Text can't spell this out, having `<` escaped, and nor can an attribute, having `"` escaped. */
const gap = '"live"';

/**
 * The tree's HTML, cut at each live node: `live[n]` belongs after `runs[n]`. An element may open in one run
 * and close in another.
 */
export function toRuns(tree: Root): { runs: string[]; live: LiveNode[] } {
  const live: LiveNode[] = [];
  function leaveGap(_: State, node: LiveNode): Comment {
    live.push(node);
    return { type: 'comment', value: gap };
  }
  const html = toHtml(toHtmlTree(tree, { calculator: leaveGap, map: leaveGap }));
  return { runs: html.split(`<!--${gap}-->`), live };
}
