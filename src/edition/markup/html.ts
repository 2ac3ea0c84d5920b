import type { Root as HtmlRoot } from 'hast';
import type { FootnoteDefinition, Root } from 'mdast';
import { toHast, type Handlers } from 'mdast-util-to-hast';
import { t } from '../../language/browser.ts';
import { pageHandlers } from './handlers.ts';

function footnoteBackLabel(note: number, use: number): string {
  return t('Back to reference {number}', { number: use > 1 ? `${note + 1}-${use}` : note + 1 });
}

/** Call it within `withWords`. `handlers` replace those for a web page, and must cover any `callout`, `calculator` and `map`. */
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
  const options = {
    handlers: { ...pageHandlers, ...handlers, ...start },
    clobberPrefix: '_',
    footnoteBackLabel,
  };
  const html = toHast({ type: 'root', children: [] }, options) as HtmlRoot;
  const last = html.children.at(-1);
  // The footnotes' heading has a fixed id and depth, and one page may quote many trees.
  if (last?.type === 'element' && last.properties.dataFootnotes) last.children.shift();
  return html;
}
