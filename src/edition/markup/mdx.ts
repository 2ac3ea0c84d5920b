import type { Element as HtmlElement, ElementContent, Root as HtmlRoot } from 'hast';
import type { Root, Table } from 'mdast';
import type { Handlers } from 'mdast-util-to-hast';
import type { MdxJsxFlowElementHast } from 'satteri';
import type { CalculatorNode, Callout, Element, MapNode } from '../nodes.ts';
import { pageHandlers } from './handlers.ts';
import { toHtmlTree } from './html.ts';
import { infobox } from './infobox.ts';

/** A use of a component. Its attributes are plain strings, so nothing in them is ever run. */
export function component(
  name: string,
  attributes: Record<string, string>,
  children: ElementContent[] = [],
): MdxJsxFlowElementHast {
  return {
    type: 'mdxJsxFlowElement',
    name,
    attributes: Object.entries(attributes).map(([name, value]) => ({ type: 'mdxJsxAttribute', name, value })),
    children,
  };
}

/** The site's `Prose.astro` supplies each of these components. */
const components: Handlers = {
  callout: (state, node: Callout) =>
    node.kind === 'infobox'
      ? infobox(state, node)
      : component('Callout', { kind: node.kind, ...(node.id && { id: node.id }) }, state.all(node)),
  calculator: (_, { published: { name, address, calculator, current } }: CalculatorNode) =>
    component('Calculator', { json: JSON.stringify({ name, address, calculator, current }) }),
  element(state, node: Element, parent) {
    if (!node.component) return pageHandlers.element!(state, node, parent);
    const { name, attributes, isOneLine } = node.component;
    const [first] = node.children;
    const content = isOneLine && first?.type === 'paragraph' && node.children.length === 1 ? first : node;
    return component('Component', { name, json: JSON.stringify(attributes) }, state.all(content));
  },
  table(state, node: Table, parent) {
    const table = pageHandlers.table!(state, node, parent) as HtmlElement;
    if (!node.roll) return table;
    const wide = table.properties.dataWide === undefined ? undefined : { wide: '' };
    return component('RollTable', { json: JSON.stringify(node.roll), ...wide }, [table]);
  },
  map: (_, { asset: { address, picture }, ...map }: MapNode) =>
    component('Map', { json: JSON.stringify({ ...map, asset: { address, picture } }) }),
};

/** The tree that MDX compiles for a text. It holds text, elements and components, and no expression or import. */
export function toMdxTree(tree: Root): HtmlRoot {
  return toHtmlTree(tree, components);
}
