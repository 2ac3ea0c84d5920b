import type { Element, Root } from 'hast';
import { toMdast, type Handle } from 'hast-util-to-mdast';
import type { BlockContent, Heading, Root as Tree, RootContent } from 'mdast';
import { element } from '../../../edition/markup/element.ts';
import type { Manuscript } from '../../manuscript.ts';
import { callout, comment, secret } from '../../nodes.ts';
import { runsOf } from '../../runs.ts';
import { inlined } from '../../tree.ts';
import { textBlocks } from '../text/index.ts';
import { findAll, isBlock, textOfHtml } from './elements.ts';
import { normalise } from './normalise.ts';
import { convertTable } from './tables.ts';

/** The converter tells which of our own nodes belong in a paragraph by the tag that they would have. */
const inline = { hName: 'span' };

/**
 * Converts a web page's tree to a Markdown one, with type sizes left as `size` elements. An `img` or `hr` with a
 * `data-node` is a placeholder for that node of `held`.
 */
export function convertPage(page: Root, manuscript: Manuscript, held: RootContent[] = []): Tree {
  normalise(page, manuscript);
  const heldBy = ({ properties }: Element): RootContent | undefined => held[Number(properties['dataNode'])];
  const sameTag: Handle = (state, node) => ({
    type: 'element',
    tag: node.tagName,
    children: state.all(node),
    data: inline,
  });

  const handlers: Record<string, Handle> = {
    table: (state, node) => convertTable(state, node, manuscript.moved),
    sub: sameTag,
    sup: sameTag,
    // In Notion's web pages, `<mark>` is any coloured text.
    mark: (state, node, parent) =>
      manuscript.source.format === 'markdown' ? sameTag(state, node, parent) : state.all(node),
    aside(state, node) {
      const body = state.toFlow(state.all(node));
      const title = body[0]?.type === 'heading' && body.length > 1 ? (body.shift() as Heading).children : [];
      return body.length > 0 ? callout('note', title, body) : [];
    },
    details: (state, node) => ({ type: 'element', tag: 'details', children: state.toFlow(state.all(node)) }),
    summary: (state, node) => ({
      type: 'element',
      tag: 'summary',
      children: inlined(state.toFlow(state.all(node))),
    }),
    base: () => undefined,
    wbr: () => undefined,
    hr: (_, node) => heldBy(node) ?? { type: 'thematicBreak' },
    img: (_, node) => heldBy(node) ?? picture(node),
    p(state, node) {
      const blocks = state.toFlow(state.all(node));
      const indent = Number(node.properties['dataIndent'] ?? 0);
      return blocks.map((block) => (block.type === 'paragraph' ? { ...block, data: { indent } } : block));
    },
    pre(state, node) {
      const isCode = manuscript.source.format === 'markdown' || findAll(node, /^code$/).length > 0;
      const runs = runsOf(textPartsOf(node), (before, leaf) => before.type === leaf.type);
      return runs.flatMap((run): RootContent[] => {
        if (run[0]?.type !== 'text') return state.toFlow(state.all(element('p', {}, run)));
        const typed = run.map(textOfHtml).join('').replace(/^\n+/, '').trimEnd();
        return isCode ? [{ type: 'code', value: typed }] : textBlocks(typed, manuscript);
      });
    },
    'x-size': (state, node) => ({
      type: 'element',
      tag: 'size',
      children: state.all(node),
      data: { ...inline, size: Number(node.properties['size']) },
    }),
    'x-comment': (_, { properties }) => ({ ...comment(String(properties['value'])), data: inline }),
    'x-secret'(state, node) {
      const isOfBlocks = findAll(node, isBlock).length > 0;
      const children = state.all(node);
      return isOfBlocks ? secret(state.toFlow(children), true) : { ...secret(children, false), data: inline };
    },
    'x-note-mark': (_, { properties }) => ({
      type: 'footnoteReference',
      identifier: String(properties['label']),
    }),
    'x-note': (state, node) => ({
      type: 'footnoteDefinition',
      identifier: String(node.properties['label']),
      children: state.toFlow(state.all(node)) as BlockContent[],
    }),
  };
  return toMdast(page, { handlers, document: true }) as Tree;
}

/** An `img` as a picture, unless it is a few pixels high or wide and so only made space or drew a line. */
function picture({ properties }: Element): RootContent | undefined {
  const isSpacer = [properties['width'], properties['height']].some((dots) => dots && Number(dots) <= 5);
  const url = String(properties['src'] ?? '');
  return url && !isSpacer
    ? { type: 'image', url, alt: String(properties['alt'] ?? '').replace(/\s+/g, ' ') }
    : undefined;
}

/** An element's text nodes in order, with its secrets and comments among them. */
function textPartsOf(node: Element): Element['children'] {
  return node.children.flatMap((child): Element['children'] => {
    if (child.type !== 'element' || /^x-(?:comment|secret)$/.test(child.tagName)) return [child];
    const newLine = child.tagName === 'br' || isBlock(child) ? [{ type: 'text' as const, value: '\n' }] : [];
    return [...newLine, ...textPartsOf(child), ...(isBlock(child) ? newLine : [])];
  });
}
