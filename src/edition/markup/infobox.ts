import type { Element as HtmlElement, ElementContent } from 'hast';
import type { Paragraph, RootContent } from 'mdast';
import type { State } from 'mdast-util-to-hast';
import type { Callout } from '../nodes.ts';
import { element } from './element.ts';

/** An infobox in a web page, with its facts as a list of terms. A wide picture by itself is a cover instead. */
export function infobox(state: State, node: Callout): HtmlElement {
  const [, only, ...rest] = node.children as RootContent[];
  const [image] = only?.type === 'paragraph' && rest.length === 0 ? only.children : [];
  const picture = image?.type === 'image' ? image.asset?.picture : undefined;
  const isCover = picture && picture.width >= 600 && picture.width > picture.height * 1.2;
  const className = isCover ? ['infobox', 'cover'] : ['infobox'];
  return element(
    'div',
    { className, id: node.id, role: 'note' },
    blocks(state, node.children as RootContent[], isCover),
  );
}

function blocks(state: State, nodes: RootContent[], isCover?: boolean): ElementContent[] {
  const made: ElementContent[] = [];
  for (const node of nodes) {
    const [first] = node.type === 'paragraph' ? node.children : [];
    const role = first?.type === 'strong' ? first.role : undefined;
    const last = made.at(-1);
    if (role === 'name') {
      const list = last?.type === 'element' && last.tagName === 'dl' ? last : element('dl', {}, []);
      if (list !== last) made.push(list);
      list.children.push(fact(state, node as Paragraph));
    } else if (role) made.push(element('p', { className: ['kicker'] }, state.all(first!)));
    else if (node.type === 'secret') {
      const frame = state.one({ ...node, children: [] }, undefined) as HtmlElement;
      made.push({ ...frame, children: blocks(state, node.children as RootContent[]) });
    } else {
      made.push(...[state.one(node, undefined) ?? []].flat());
      const [image] = first?.type === 'image' ? (made.at(-1) as HtmlElement).children : [];
      if (image?.type === 'element' && image.properties.sizes && !isCover) image.properties.sizes = '20rem';
    }
  }
  return made;
}

function fact(state: State, { children: [name, ...value] }: Paragraph): HtmlElement {
  const term = name?.type === 'strong' ? name.children.slice(0, -1) : [];
  return element('div', {}, [
    element('dt', {}, state.all({ type: 'paragraph', children: term })),
    element('dd', {}, state.all({ type: 'paragraph', children: value })),
  ]);
}
