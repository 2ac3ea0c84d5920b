import type { Element } from 'hast';
import type { Code } from 'mdast';
import { defaultHandlers, type State } from 'mdast-util-to-hast';
import stringWidth from 'string-width';
import { element } from './element.ts';
import { widthOnPaper } from './paper.ts';
import { secretProperties } from './secret.ts';

/** Code keeps its lines, as it may be a diagram. On a screen it scrolls, by keyboard too; on paper it is scaled to fit. */
export function code(state: State, node: Code): Element {
  const result = defaultHandlers.code(state, node);
  if (node.runs) {
    const runs = node.runs.map(({ text, secret }) =>
      secret ? element('span', secretProperties(secret), [text]) : text,
    );
    result.children = [element('code', {}, runs)];
  }
  const lines = node.value.replaceAll('\t', '    ').split('\n');
  const letters = lines.reduce((most, line) => Math.max(most, stringWidth(line)), 1);
  Object.assign(result.properties, { tabIndex: 0 }, widthOnPaper(letters));
  return result;
}
