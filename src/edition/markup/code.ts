import type { Element } from 'hast';
import type { Code } from 'mdast';
import { defaultHandlers, type State } from 'mdast-util-to-hast';
import stringWidth from 'string-width';

/** How many letters of code a printed column holds. */
const columnLetters = 50;

/** Code keeps its lines, as it may be a diagram. On a screen it scrolls, by keyboard too; on paper it is scaled to fit. */
export function code(state: State, node: Code): Element {
  const result = defaultHandlers.code(state, node);
  const lines = node.value.replaceAll('\t', '    ').split('\n');
  const letters = lines.reduce((most, line) => Math.max(most, stringWidth(line)), 1);
  const dataWide = letters > columnLetters ? '' : undefined;
  Object.assign(result.properties, { tabIndex: 0, style: `--letters:${letters}`, dataWide });
  return result;
}
