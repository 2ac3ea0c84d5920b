import type { Element as HtmlElement, Root } from 'hast';
import type { Handlers } from 'mdast-util-to-hast';
import { visit } from 'unist-util-visit';
import type { Issue } from '../edition/index.ts';
import { element, linkTo, toHtmlTree } from '../edition/markup/index.ts';
import type { CalculatorNode, Element, MapNode } from '../edition/nodes.ts';
import { withWords } from '../language/browser.ts';
import { calculatorAddress, isAddress, webLink } from './addresses.ts';
import { placeOnMap, type Config } from './issue.ts';

function scriptlessHandlers(issue: Issue, config: Config): Handlers {
  const { t } = issue;
  return {
    heading: (state, node) => element(`h${node.depth}`, { id: node.id }, state.all(node)),
    callout: (state, node) =>
      element('div', { id: node.id, className: ['callout'], role: 'note' }, state.all(node)),
    element(state, node: Element) {
      if (!node.component) return element(node.tag, { open: node.open }, state.all(node));
      if (!node.component.block) return state.all(node);
      const content =
        node.children.length > 0 ? state.all(node) : [linkTo(issue.address, t('More on the site'))];
      return element('div', { className: ['callout'] }, content);
    },
    calculator(_, { published }: CalculatorNode) {
      const words = t('Calculator: {title}', { title: published.calculator.title });
      const link = linkTo(calculatorAddress(published, issue), words);
      return element(
        'p',
        { className: ['calculator'] },
        config.url ? [link] : [`${words} (${t('on the site')})`],
      );
    },
    map(state, { asset, alt, pins }: MapNode) {
      const url = asset.picture?.src ?? asset.address;
      const picture = state.all({ type: 'paragraph', children: [{ type: 'image', url, alt, asset }] });
      const places = pins.map((pin) =>
        element('li', {}, [
          pin.address ? linkTo(pin.address, pin.label) : pin.label,
          ` ${placeOnMap(pin, t)}`,
        ]),
      );
      return [element('p', {}, picture), ...(pins.length > 0 ? [element('ul', {}, places)] : [])];
    },
  };
}

/** With no stylesheet to show it, a passage's mark becomes its first words. A row's is in its first cell already. */
function spellOutMark({ tagName, properties, children }: HtmlElement): void {
  const words = properties.dataMark;
  delete properties.dataMark;
  if (typeof words !== 'string' || tagName === 'tr') return;
  const className = ['kicker'];
  children.unshift(
    tagName === 'div' ? element('p', { className }, [words]) : element('b', { className }, [`${words}: `]),
  );
}

/**
 * An issue's text for use away from the site: nothing in it needs a script, and every address is whole. With no
 * `url` to make them whole, links into the site become plain words.
 */
export function portableHtml(issue: Issue, config: Config): Root {
  const tree = withWords(issue.t, () => toHtmlTree(issue.body.tree, scriptlessHandlers(issue, config)));
  visit(tree, 'element', (node) => {
    const { properties } = node;
    for (const name of ['srcSet', 'sizes', 'dataPreview', 'tabIndex', 'style', 'download'])
      delete properties[name];
    spellOutMark(node);
    if (typeof properties.href !== 'string') return;
    const href = properties.href.replace(/^#/, () => `${issue.address}#`);
    if (!isAddress(href)) return;
    properties.href = webLink(href, config);
    if (!config.url) Object.assign(node, element('span', { id: properties.id }, node.children));
  });
  return tree;
}
