import type { Element as HtmlElement } from 'hast';
import type { FootnoteReference, Heading, Image, Link, List, Paragraph } from 'mdast';
import { defaultHandlers, type Handler, type Handlers, type State } from 'mdast-util-to-hast';
import { t } from '../../language/browser.ts';
import { typeAndSize, viewableCopy } from '../media/label.ts';
import type { Byline, CalloutTitle, Dice, Element, Secret, Statblock, Term } from '../nodes.ts';
import { tipOf } from '../terms.ts';
import { code } from './code.ts';
import { element } from './element.ts';
import { handout } from './handout.ts';
import { embed, printedRule } from './quoted.ts';
import { secretProperties } from './secret.ts';
import { table } from './table.ts';

function heading(state: State, node: Heading): HtmlElement {
  const content = state.all(node);
  // The stylesheet draws the mark, so it is no part of the heading's text or spoken name.
  const anchor = { className: ['anchor'], href: `#${node.id}`, ariaHidden: 'true', tabIndex: -1 };
  if (node.id) content.push(element('a', anchor));
  return element(`h${node.depth}`, { id: node.id }, content);
}

function paragraph(state: State, node: Paragraph): HtmlElement {
  return element('p', node.part ? { className: [`statblock-${node.part}`] } : {}, state.all(node));
}

function link(state: State, node: Link): HtmlElement | HtmlElement[] {
  const result = defaultHandlers.link(state, node);
  if (node.page) result.properties.dataPreview = '';
  if (!node.asset) return result;
  const copy = viewableCopy(node.asset);
  const view = copy ? ['; ', element('a', { href: encodeURI(copy) }, [t('view in the browser')])] : [];
  return [
    result,
    element('span', { className: ['meta'] }, [` (${typeAndSize(node.asset, t)}`, ...view, ')']),
  ];
}

function image(state: State, node: Image): HtmlElement {
  const result = defaultHandlers.image(state, node);
  Object.assign(result.properties, { alt: node.alt ?? '', loading: 'lazy', width: node.width });
  if (!node.asset?.picture) return result;
  const { src, srcset, ...whole } = node.asset.picture;
  const width = node.width ?? whole.width;
  const height = Math.round((whole.height * width) / whole.width);
  const sizes = srcset && (width < 656 && node.width ? `${width}px` : '(min-width: 45rem) 41rem, 100vw');
  Object.assign(result.properties, { src: encodeURI(src), srcSet: srcset, sizes, width, height });
  return result;
}

/** The library's list asks for every item whether any item is loose, which is quadratic. This asks once. */
function list(state: State, node: List): HtmlElement {
  const spread = node.spread || node.children.some((item) => item.spread ?? item.children.length > 1);
  const parent: List = { type: 'list', spread, children: [] };
  const items = node.children.map((item) => {
    const result = defaultHandlers.listItem(state, item, parent);
    if (item.id) result.properties.id = item.id;
    return typeof item.checked === 'boolean' ? labelCheckbox(result, item.checked) : result;
  });
  const start = node.start ?? 1;
  return element(node.ordered ? 'ol' : 'ul', { start: start === 1 ? undefined : start }, items);
}

function labelCheckbox(item: HtmlElement, checked: boolean): HtmlElement {
  const first = item.children.find((child) => child.type === 'element');
  if (first?.tagName === 'input') first.properties.ariaLabel = checked ? t('Done') : t('To do');
  else if (first) labelCheckbox(first, checked);
  return item;
}

function footnoteReference(state: State, node: FootnoteReference): HtmlElement {
  const result = defaultHandlers.footnoteReference(state, node);
  // The heading that this would refer to is dropped: see `toHtmlTree`.
  delete (result.children[0] as HtmlElement).properties.ariaDescribedBy;
  return result;
}

function secret(state: State, node: Secret): HtmlElement {
  return element(node.block ? 'div' : 'span', secretProperties(node), state.all(node));
}

/** A handler whose element takes the node's anchor, which a block has when the GM has named it. */
function anchored(handler: Handler): Handler {
  return (state, node, parent) => {
    const result = handler(state, node, parent) as HtmlElement;
    if (node.id) result.properties.id = node.id;
    return result;
  };
}

/** How each node of an edition looks in a web page. Callouts, calculators and maps are the caller's to handle. */
export const pageHandlers: Handlers = {
  heading,
  link,
  image,
  list: anchored(list),
  paragraph: anchored(paragraph),
  handout: anchored(handout),
  statblock: anchored((state, node: Statblock) =>
    element('div', { className: ['statblock'] }, state.all(node)),
  ),
  blockquote: anchored(defaultHandlers.blockquote),
  code: anchored(code),
  footnoteReference,
  table,
  secret,
  printedRule,
  embed: anchored(embed),
  calloutTitle: (state, node: CalloutTitle) =>
    node.children.length > 0 ? element('p', { className: ['kicker'] }, state.all(node)) : undefined,
  byline: (state, node: Byline) => element('div', { className: ['byline'] }, state.all(node)),
  element: (state, node: Element) => element(node.tag, { open: node.open }, state.all(node)),
  dice: (_, node: Dice) => element('span', { className: ['dice'] }, [node.value]),
  // Taking the focus is what lets a tap or the keyboard show the meaning, with no script.
  term: (_, node: Term) => element('abbr', { title: tipOf(node, t('or')), tabIndex: 0 }, [node.value]),
};
