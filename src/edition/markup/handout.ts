import type { Element } from 'hast';
import type { State } from 'mdast-util-to-hast';
import type { Handout } from '../nodes.ts';
import { element } from './element.ts';

export function handout(state: State, node: Handout): Element {
  const content = state.all(node);
  (content[0] as Element).properties.className = ['handout-kind'];
  return element('div', { className: ['handout', `handout-${node.kind}`], role: 'note' }, content);
}
